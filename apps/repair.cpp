#include "tools/repair/repair.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    tools::RepairOptions options;
    apps::Command command{"pgn-repair", "Find the game that a mistyped record meant, and mend the record."};
    command.flag("--diff", options.rewrite.diff, "Write a patch instead of the mended text");
    command.flag("--in-place", options.rewrite.in_place, "Replace each file that has something to mend");
    command.number("--budget", "POSITIONS", options.budget, 1, 1'000'000'000'000,
                   "How many positions may be tried for one game; by default 3000000");
    return command.run(argc, argv, [&](tools::Context& context) { return tools::repair_games(context, options); });
}
