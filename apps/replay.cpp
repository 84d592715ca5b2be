#include "tools/replay/replay.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    constexpr int deepest_perft = 30;
    tools::ReplayOptions options;
    apps::Command command{"pgn-replay", "Show each game's final board, or any other position in it."};
    command.number("--ply", "N", options.ply, 0, 1'000'000'000, "Stop after N half-moves; 0 is the start");
    command.flag("--every", options.every, "Show every position on the way");
    command.choice("--format", options.format, tools::board_format_names,
                   "How to show a position; by default text, or svg, png or gif if -o's name ends so");
    command.number("--size", "PIXELS", options.size, 100, 2'000,
                   "The width of a board in a picture; 600 in PNG and GIF by default");
    command.number("--delay", "MS", options.delay, 20, 60'000, "How long a GIF shows each move; 800 by default");
    command.flag("--bare", options.bare, "Draw a picture without the players and the caption");
    command.flag("--scoresheet", options.scoresheet, "List the moves in two columns before the board");
    command.flag("--flip", options.flip, "Turn the board round");
    command.flag("--ascii", options.ascii, "Draw with letters and ASCII lines");
    command.flag("--interactive", options.interactive, "Step through games and variations with the arrow keys");
    command.flag("--legal", options.legal, "Print the position's legal moves on one line");
    command.number("--perft", "DEPTH", options.perft, 0, deepest_perft,
                   "Count the lines of play of this length; without a PATH, from the start or --fen");
    command.text("--fen", "FEN", options.fen, "Show this position and read no input; \"start\" is the usual start");
    command.text("--notation", "NAME", options.notation, "How to write moves, as in pgn-convert");
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::replay_games(context, options); });
}
