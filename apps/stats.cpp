#include "tools/stats/stats.hpp"
#include "command/command.hpp"

int main(int argc, char** argv) {
    using namespace movetext;
    constexpr int deepest_tree = 40;
    tools::StatsOptions options;
    apps::Command command{"pgn-stats",
                          "Summarise an archive: results, standings, ratings, openings, a player, or a repertoire."};
    command.choice("--report", options.report, tools::stats_report_names, "What to report; by default the summary");
    command.choice("--format", options.format, tools::stats_format_names, "By default that of -o's name, else text");
    command.text("--player", "NAME", options.player,
                 "Only this player's games; names compare as in pgn-filter --unique");
    command.choice("--side", options.side, tools::side_names,
                   "Only that player's games with this colour; a repertoire's colour");
    command.texts("--repertoire", "PATH", options.repertoire, "The games whose lines make the repertoire");
    command.texts("--openings", "FILE", options.openings,
                  "The names of openings in a player's report, as in pgn-annotate");
    command.flag("--variations", options.variations, "In the explorer and the opening tree, count variations too");
    command.text("--notation", "NAME", options.notation, "How to write moves, as in pgn-convert");
    command.text("--position", "FEN", options.position, "The explorer's position; by default the start");
    command.text("--moves", "LINE", options.moves, "The explorer's position, as moves from the start");
    command.choices("--tiebreaks", options.tie_breaks, stats::tie_break_names, "In the standings, these in this order");
    command.choice("--pairing", options.pairing, stats::pairing_names,
                   "How the events of the standings were paired; by default as each looks");
    command.text("--points", "W,D,L", options.points, "The points for a win, a draw and a loss, as in 3,1,0");
    command.text("--sprt", "ELO0,ELO1", options.sprt, "Test each match for these two normalized Elo differences");
    command.text("--anchor", "NAME=ELO", options.anchor, "Give this player this rating; by default their mean is 0");
    command.number("--depth", "N", options.depth, 1, deepest_tree,
                   "Half-moves in the opening tree; 6 by default, and 20 for a player");
    command.number("--min-games", "N", options.least_games, 1, 1'000'000'000,
                   "Leave out openings, players and matches with fewer games");
    command.flag("--no-index", options.no_index, "Read the games themselves, even where pgn-index has left an index");
    command.choosing();
    return command.run(argc, argv, [&](tools::Context& context) { return tools::summarise(context, options); });
}
