#include "tools/index/index.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    tools::IndexOptions options;
    apps::Command command{"pgn-index",
                          "Write FILE.mti beside each file, from which pgn-filter and pgn-stats answer sooner."};
    command.flag("--check", options.check, "Only say whether each index is up to date; the status is 1 if one is not");
    apps::limit_heaps(2);
    return command.run(argc, argv, [&](tools::Context& context) { return tools::make_indexes(context, options); });
}
