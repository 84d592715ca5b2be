#include "tools/annotate/puzzles.hpp"

#include <fmt/format.h>

#include "games/material.hpp"
#include "games/notation/wording.hpp"
#include "io/file/identity.hpp"
#include "text/unicode.hpp"

namespace movetext::annotate {
namespace {

constexpr int winning_centipawns = 200;
constexpr double clear_gap_percent = 20;
constexpr std::size_t longest_solution = 15;  // half-moves

bool is_winning(Score score) {
    return score.mate ? score.value > 0 : score.value >= winning_centipawns;
}

double chances_of(Score score) {
    if (score.mate) return score.value > 0 ? 100 : 0;
    return win_percent(score.value);
}

bool wins_alone(Score best, Score second) {
    return is_winning(best) && !is_winning(second) && chances_of(best) - chances_of(second) >= clear_gap_percent;
}

/// Whether the solver can be expected to find just the engine's move.
bool is_part_of_solution(const engine::Opinion& opinion, const games::Position& position, bool first) {
    if (opinion.second && wins_alone(opinion.score, *opinion.second)) return true;
    if (first || !is_winning(opinion.score)) return false;
    if (!opinion.second) return position.count_moves() == 1;
    // Once a mate is under way, a win by material is no second solution, and any mate in one will do.
    return opinion.score.mate && (opinion.score.value == 1 || chances_of(*opinion.second) < 100);
}

bool leads_in_material(const games::Position& position, games::Side side) {
    return games::material_balance(position.diagram()) * (side == games::Side::white ? 100 : -100) >=
           winning_centipawns;
}

struct Solution {
    std::vector<record::Node> moves;  ///< the last is the winner's
    std::size_t only_moves = 0;       ///< how many of them lead up to the last one that has no alternative
};

/// Plays the solution from the position. Once other moves win too, it goes on until the board shows the win.
Solution solve(games::Position& position, engine::Engine& engine) {
    const games::Side winner = position.turn();
    std::string history = "fen " + position.fen() + " moves";
    std::vector<record::Node> line;
    const auto play = [&](const std::string& move) {
        if (!play_engine_move(position, move, line)) return false;
        history.append(" ").append(move);
        return true;
    };
    std::size_t only_moves = 0;
    std::size_t kept = 0;
    bool alone = true;
    while (line.size() < longest_solution && position.turn() == winner && !position.ending()) {
        const engine::Opinion opinion = engine.search_two_lines(line.empty() ? "fen " + position.fen() : history);
        alone = alone && is_part_of_solution(opinion, position, line.empty());
        if (!alone) {
            if (line.empty() || !is_winning(opinion.score)) break;
            if (leads_in_material(position, winner)) {
                kept = line.size() - 1;
                const bool mate_fits =
                    opinion.score.mate &&
                    line.size() + 2 * static_cast<std::size_t>(opinion.score.value) - 1 <= longest_solution;
                if (!mate_fits) break;
            }
        }
        if (!play(opinion.line[0])) break;
        if (alone) only_moves = line.size();
        if (alone || position.ending()) kept = line.size();
        if (position.ending() || opinion.line.size() < 2 || !play(opinion.line[1])) break;
    }
    position.rewind(position.steps() - (line.size() - kept));
    line.erase(line.begin() + static_cast<std::ptrdiff_t>(kept), line.end());
    return {std::move(line), only_moves};
}

/// The task, a word where the only moves end, and "+-" unless the game is over.
void add_puzzle_notes(record::Game& puzzle, std::size_t only_moves, games::Side winner) {
    using Kind = record::Node::Kind;
    std::vector<record::Node>& nodes = puzzle.nodes;
    if (only_moves < nodes.size()) {
        nodes.insert(nodes.begin() + static_cast<std::ptrdiff_t>(only_moves),
                     puzzle.make_node(Kind::comment, "For example:"));
    }
    if (!puzzle.ending) nodes.emplace_back(text::Span{}, Kind::glyph, winner == games::Side::white ? 18 : 19);
    // It names no move, since a handout may spell the solution in another notation.
    nodes.insert(nodes.begin(), puzzle.make_node(Kind::comment, "One move wins."));
}

/// A record without moves that starts from the position, with the tags that say whose game it is and of what.
record::Game puzzle_record(const record::Game& game, std::string_view file, const games::Position& position) {
    record::Game puzzle;
    puzzle.variant = game.variant;
    puzzle.naming = game.naming;
    puzzle.number = game.number;
    puzzle.line = game.line;
    puzzle.replayed = puzzle.has_board = true;
    const auto& sides = game.variant->side_names;
    for (const std::string& name :
         std::vector<std::string>{"Event", "Site", "Date", "Round", sides[0], sides[1], sides[0] + "Elo",
                                  sides[1] + "Elo", "Variant", "GameType"}) {
        if (const auto value = game.tag(name)) puzzle.set_tag(name, *value);
    }
    puzzle.start_fen = puzzle.keep(position.fen());
    puzzle.set_tag("SetUp", "1");
    puzzle.set_tag("FEN", puzzle.start_fen);
    puzzle.set_tag("SourceFile", text::printable(io::bare_name(std::string{file})));
    puzzle.set_tag("SourceGame", std::to_string(game.number));
    return puzzle;
}

}  // namespace

std::vector<record::Game> find_puzzles(const record::Game& game, std::string_view file, const Analysis& analysis,
                                       record::Walker& walker, engine::Engine& engine) {
    std::vector<record::Game> puzzles;
    std::size_t plies = 0;
    walker.walk(game, [&](const record::Ply& ply) {
        const AnalysedMove& analysed = analysis.moves[plies++];
        if (analysed.fault < Fault::mistake || !is_winning(seen_by(~ply.side, analysed.scores.after))) return;
        if (walker.position().turn() == ply.side) return;
        const auto position = walker.position().clone();
        record::Game puzzle = puzzle_record(game, file, *position);
        Solution solution = solve(*position, engine);
        puzzle.nodes = std::move(solution.moves);
        if (puzzle.nodes.empty()) return;
        puzzle.plies = puzzle.nodes.size();
        puzzle.ending = position->ending();
        if (puzzle.ending && puzzle.ending->winner) {
            puzzle.result = puzzle.ending->winner == game.variant->first_mover ? "1-0" : "0-1";
        }
        puzzle.set_tag("SourcePly", std::to_string(plies));
        puzzle.set_tag("SourceMove", fmt::format("{} {}", games::move_number(ply.half_move), walker.spell()));
        puzzle.set_tag("Annotator", analysis.engine);
        add_puzzle_notes(puzzle, solution.only_moves, ~ply.side);
        puzzles.push_back(std::move(puzzle));
    });
    return puzzles;
}

}  // namespace movetext::annotate
