#include "tools/serve/serve.hpp"
#include "command/command.hpp"
#include "pipeline/stages.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    constexpr int highest_port = 65535;
    tools::ServeOptions options;
    apps::Command command{"pgn-serve", "Browse, search and explore an archive of any size in a browser."};
    command.number("--port", "N", options.port, 0, highest_port,
                   "Listen here, on 127.0.0.1; by default on a free port");
    command.flag("--no-open", options.no_open, "Only print the address, and open no browser");
    command.text("--time-limit", "TIME", options.time_limit, "Stop a search after this long, as in 5m; 60s by default");
    command.choosing();
    apps::limit_heaps(pipeline::available_threads() + 1);
    return command.run(argc, argv, [&](tools::Context& context) { return tools::serve_archive(context, options); });
}
