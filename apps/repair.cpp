#include "tools/repair/repair.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    tools::RepairOptions options;
    apps::Command command{"pgn-repair", "Find the game that a mistyped record meant, and mend the record."};
    command.number("--budget", "POSITIONS", options.budget, 1, 1'000'000'000'000,
                   "How many positions may be tried for one game; by default 3000000");
    command.rewriting(options.rewrite);
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::repair_games(context, options); });
}
