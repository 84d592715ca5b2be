#include "tools/annotate/annotate.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    constexpr int day = 24 * 60 * 60;
    tools::AnnotateOptions options;
    apps::Command command{"pgn-annotate", "Add the opening, the turning points and an engine's review to each game."};
    command.text("--engine", "PROGRAM", options.engine, "Review the moves with this UCI engine, such as stockfish");
    command.number("--depth", "N", options.limits.depth, 1, 200,
                   "Search each position to this depth; 14 if no limit is given");
    command.number("--nodes", "N", options.limits.nodes, 1, 1'000'000'000'000,
                   "Search this many nodes in each position");
    command.number("--movetime", "MS", options.limits.movetime, 1, 1000LL * day,
                   "Search each position for this many milliseconds; the output then varies from run to run");
    command.texts("--option", "NAME=VALUE", options.engine_options, "Set one of the engine's options");
    command.number("--timeout", "SECONDS", options.timeout, 1, day,
                   "Take the engine for hung after this long without an answer or progress; 15 by default");
    command.flag("--again", options.again, "With --in-place, also search the games that already have this review");
    command.text("--time-limit", "TIME", options.time_limit,
                 "Begin no further review after this long, as in 2h or 45m, and keep those that are finished");
    command.texts("--reference", "PATH", options.reference,
                  "Mark the first move that leaves the games of this file or folder, and say what they played");
    command.text("--notation", "NAME", options.notation, "How to write moves, as in pgn-convert");
    command.texts("--openings", "FILE", options.openings,
                  "The opening book: a lichess TSV file, an eco.pgn, or a folder of them; by default pgn-extract's");
    command.text("--puzzles", "FILE", options.puzzles,
                 "Also write the positions after a mistake in which one move alone wins, with their solutions");
    command.choice("--to", options.to, formats::all_formats(), "The format; by default that of -o's name, else pgn");
    command.rewriting(options.rewrite);
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::annotate_games(context, options); });
}
