#include <climits>

#include "command/command.hpp"
#include "tools/filter/filter.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    constexpr int most = 1'000'000'000;
    tools::FilterOptions options;
    apps::Command command{"pgn-filter", "Pick games by their tags, positions or moves; drop repeats; split files."};
    command.texts("--where", "EXPR", options.search.where,
                  "Such as 'player ~ \"carlsen\" and Date >= 2020 and plies < 40': any tag, or player, year, plies, "
                  "result, ending, variant, valid, speed");
    command.texts("--position", "FEN", options.search.positions,
                  "The main line reaches this position; the board alone will do. If given twice, either");
    command.texts("--material", "SPEC", options.search.materials,
                  "The main line reaches this material, for either colour: KRPvKR, or KRP*vKRP* for any pawns");
    command.texts("--moves", "LINE", options.search.openings, "The game opens with these moves, in any notation");
    command.texts("--pattern", "EXPR", options.search.patterns,
                  "This holds at some position: 'N@d5 and p@d6', 'mate and piece = N', 'san = Bxh7+ next san = Kxh7'");
    command.flag("--either-colour", options.search.matching.either_colour,
                 "Try the pattern also with the colours swapped and the board mirrored");
    command.number("--for", "N", options.search.matching.in_a_row, 1, most,
                   "The pattern holds at N positions in a row");
    command.flag("--variations", options.search.matching.variations,
                 "Search the variations too for patterns, positions and material");
    command.text("--mark", "TEXT", options.mark, "Add this comment at each match");
    command.number("--limit", "N", options.limit, 1, most, "Stop reading after N matches");
    command.add(
        {.name = "--sample",
         .value_name = "N",
         .help = "Keep N matches drawn at random, in the order of the input; or, as in 1%, each with that chance",
         .take = [&](const std::string& size) { options.sample = size; }});
    command.number("--sample-rows", "N", options.sample_rows, 1, most,
                   "With --rows moves, keep N rows drawn at random");
    command.number("--seed", "N", options.seed, 0, LLONG_MAX, "Another number draws another sample; 0 by default");
    command.flag("-v,--invert", options.search.invert, "Keep the games that do not match");
    command.flag("--unique", options.unique, "Drop a game that has the start, moves and players of an earlier one");
    command.list("--unique-by", "NAMES", options.unique_by,
                 "Keep the first game, or with --rows moves the first row, for each value of these tags or facts");
    command.choice("--keep", options.keep, tools::keep_names,
                   "Which copy stays; the best is the valid one, then the longer, then the one with more annotation");
    command.flag("--loose", options.loose, "A copy cut short is a repeat too, and so is one with shorter names");
    command.texts("--against", "PATH", options.against, "Drop the games that repeat one in this file or folder");
    command.text("--duplicates", "FILE", options.duplicates_path, "As --unique, and write the dropped games here");
    command.text("--list-duplicates", "FILE", options.list_path, "As --unique, and say here which game repeats which");
    command.flag("-c,--count", options.count, "Print only the number of games");
    command.choice("--to", options.to, formats::all_formats(),
                   "The format; by default that of -o's name, else the games stay as they were written");
    command.list("--columns", "NAMES", options.writing.columns, "In CSV, as in pgn-convert");
    command.choice("--rows", options.writing.rows, formats::rows_names,
                   "In CSV and EPD, \"moves\" gives a row for each half-move that matches");
    command.number("--depth", "N", options.writing.depth, 1, 1000,
                   "In a Polyglot book, the half-moves of each game; 30 by default");
    command.flag("--with-result", options.writing.with_result, "In EPD, add the game's result as the operation c9");
    command.flag("--bom", options.writing.byte_order_mark, "In CSV, as in pgn-convert");
    command.text("--split-by", "TAG", options.split_by,
                 "Write a file for each value of a tag or fact, or for each N games, into the folder that -o names");
    command.flag("--force", options.force, "Let --split-by overwrite files");
    command.flag("--no-index", options.no_index, "Read the games themselves, even where pgn-index has left an index");
    command.rewriting(options.rewrite);
    return command.run(argc, argv, [&](tools::Context& context) { return tools::filter(context, options); });
}
