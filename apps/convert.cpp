#include "tools/convert/convert.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    tools::ConvertOptions options;
    apps::Command command{"pgn-convert", "Write games in another format, checking every move on the way."};
    command.choice("--to", options.to, formats::all_formats(), "The format; by default that of -o's name, else json");
    command.text("--notation", "NAME", options.writing.notation,
                 "How to write moves: san, uci, lan, figurine, or a language such as de; numeric, algebraic or full "
                 "in draughts; iccs, wxf or chinese in xiangqi");
    command.list("--strip", "PARTS", options.strip, "Leave these out",
                 {"comments", "variations", "nags", "clocks", "evals", "tags", "results", "numbers", "checks"});
    command.number("--width", "N", options.writing.width, 0, 1'000'000'000,
                   "In PGN and PDN, the longest line of moves; 79 by default, and 0 for one line");
    command.flag("--fens", options.writing.fens, "In JSON, PGN and PDN, give the position after each move");
    command.list("--columns", "NAMES", options.writing.columns,
                 "In CSV: tags, and file, game, line, variant, result, plies, ending, valid, fen or moves");
    command.choice(
        "--rows", options.writing.rows, formats::rows_names,
        "In CSV and EPD, \"moves\" gives a row for each half-move, with columns such as ply, san, fen, clock and eval");
    command.number("--depth", "N", options.writing.depth, 1, 1000,
                   "In a Polyglot book, the half-moves of each game; 30 by default");
    command.flag("--variations", options.writing.variations, "In a Polyglot book, the moves of variations too");
    command.flag("--with-result", options.writing.with_result, "In EPD, add the game's result as the operation c9");
    command.flag("--bom", options.writing.byte_order_mark, "In CSV, begin with the mark by which Excel knows UTF-8");
    command.flag("--exercises", options.writing.exercises,
                 "In a handout, set each record that starts from a position as an exercise, with the solutions last");
    command.text("--title", "TEXT", options.writing.title,
                 "The title of a handout; by default its games' study or event");
    command.flag("--skip-invalid", options.skip_invalid, "Leave invalid games out, instead of carrying them through");
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::convert(context, options); });
}
