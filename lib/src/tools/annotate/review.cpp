#include "tools/annotate/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pipeline/input/selection.hpp"
#include "record/builder.hpp"
#include "record/commands.hpp"
#include "render/captions.hpp"
#include "render/glyphs.hpp"
#include "text/strings.hpp"
#include "tools/annotate/notes.hpp"

namespace movetext::annotate {
namespace {

using record::Node;

/// Lists the half-moves whose [%eval] is ours, which spares every one of them a mark.
constexpr std::string_view own_evaluations = "AutoEvals";

struct FaultWords {
    std::string_view one;
    std::string_view several;
    std::string_view title;
    std::string_view marked_title;  ///< shows that the NAG is ours
    std::uint32_t nag;
};

/// In the order of Fault.
constexpr std::array<FaultWords, 3> fault_words{{
    {"inaccuracy", "inaccuracies", "Inaccuracy", "Inaccuracy (?!)", 6},
    {"mistake", "mistakes", "Mistake", "Mistake (?)", 2},
    {"blunder", "blunders", "Blunder", "Blunder (?\?)", 4},
}};

std::string score_words(Score score) {
    return render::evaluation_caption({score.mate, score.value});
}

/// Ours ends in our note and has no other. One that somebody has extended or commented on is theirs.
bool is_own_line(record::Game& game, record::Line line) {
    const auto is_move = [](const Node& node) { return node.kind == Node::Kind::move; };
    std::vector<Node> rest{std::find_if_not(line.nodes.begin(), line.nodes.end(), is_move), line.nodes.end()};
    return rest.size() < line.nodes.size() && !MoveNotes{game, rest}.remove(Voice::engine).empty() && rest.empty();
}

void remove_verdict(MoveNotes notes) {
    const std::string words = notes.remove(Voice::engine);
    const auto is_own = [&](const Node& node) {
        if (node.kind == Node::Kind::open) return is_own_line(notes.game, record::Line::opened_by(node));
        const auto marks = [&](const FaultWords& fault) {
            return fault.nag == node.value && words.starts_with(fault.marked_title);
        };
        return node.kind == Node::Kind::glyph && std::any_of(fault_words.begin(), fault_words.end(), marks);
    };
    std::vector<Node> kept;
    for (const Node* node = notes.nodes.data(); node != std::to_address(notes.nodes.end()); node = node->next()) {
        if (!is_own(*node)) kept.insert(kept.end(), node, node->next());
    }
    notes.nodes = std::move(kept);
}

/// Where `engine` is given, the game shows someone else's evaluations at this move. The verdict then says whose it is,
/// and quotes no scores that they would contradict.
void add_verdict(MoveNotes notes, const AnalysedMove& analysed, std::string_view engine) {
    const FaultWords& words = fault_words[static_cast<std::size_t>(*analysed.fault)];
    bool marked = true;
    for (const Node& glyph : record::Notes{notes.nodes}.glyphs())
        marked &= !render::judges_move(static_cast<int>(glyph.value));
    if (marked) notes.nodes.insert(notes.nodes.begin(), Node{{}, Node::Kind::glyph, words.nag});

    const std::string before = score_words(analysed.scores.before);
    const std::string reason =
        !engine.empty()
            ? fmt::format("according to {}", engine)
            : fmt::format("from {} to {}", before, analysed.wins ? "a loss" : score_words(analysed.scores.after));
    notes.add(Voice::engine,
              fmt::format("{}, {}. {} was best.", marked ? words.marked_title : words.title, reason, analysed.best));
    for (const Node& open : record::Notes{notes.nodes}.variations()) {
        const record::Moves moves = record::Line::opened_by(open).moves();
        if (!moves.empty() && (*moves).code() == analysed.better.front().value) return;
    }
    record::Builder variation{notes.nodes};
    variation.open();
    for (const Node& move : analysed.better) variation.add(move);
    variation.add(notes.game.make_node(Node::Kind::comment, note(Voice::engine, before)));
    variation.close();
}

/// "1-3,5".
std::string as_ranges(const std::vector<std::size_t>& numbers) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
        ranges.push_back(first == last ? std::to_string(numbers[first])
                                       : fmt::format("{}-{}", numbers[first], numbers[last]));
    }
    return text::join(ranges, ",");
}

std::string evaluation_command(Score score) {
    std::string command;
    record::write_commands({.evaluation = record::Evaluation{score.mate, score.value}}, command);
    return command;
}

std::string fault_counts(const Analysis& analysis, games::Side side) {
    std::array<int, fault_words.size()> counts{};
    for (const AnalysedMove& move : analysis.moves) {
        if (move.fault && move.scores.side == side) ++counts[static_cast<std::size_t>(*move.fault)];
    }
    std::string words;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] == 0) continue;
        words += fmt::format(", {} {}", counts[i], counts[i] == 1 ? fault_words[i].one : fault_words[i].several);
    }
    return words;
}

/// Sets the tags that sum up the review, and says the same in words.
std::string sum_up(record::Game& game, const Analysis& analysis) {
    std::vector<ScoredMove> scored;
    for (const AnalysedMove& move : analysis.moves) {
        if (move.chosen) scored.push_back(move.scores);
    }
    std::string summary = analysis.engine + ".";
    set_own_tag(game, "Annotator", analysis.engine);
    for (const games::Side side : render::sides_in_order(game)) {
        const std::string& name = game.variant->side_name(side);
        const auto played = performance(scored, side);
        set_own_tag(game, name + "Accuracy", played ? std::to_string(played->accuracy) : "");
        set_own_tag(game, name + "ACPL", played ? std::to_string(played->average_loss) : "");
        if (!played) continue;
        summary += fmt::format(" {}: accuracy {}%, average loss {}{}.", name, played->accuracy,
                               text::counted(played->average_loss, "centipawn"), fault_counts(analysis, side));
    }
    return summary;
}

}  // namespace

bool has_review_by(const record::Game& game, const std::string& engine) {
    std::string opening = note(Voice::engine, engine + ".");
    opening.pop_back();
    record::Notes last;
    for (const record::Move move : game.main_line().moves()) last = move.notes;
    return std::ranges::any_of(game.comments(last),
                               [&](const std::string& comment) { return comment.find(opening) != std::string::npos; });
}

void add_review(record::Game& game, const Analysis& analysis) {
    if (analysis.moves.empty()) return;
    const auto listed = game.tag(own_evaluations);
    const auto evaluated_before = listed ? pipeline::Selection::parse(*listed) : std::nullopt;
    const std::string summary = sum_up(game, analysis);
    std::vector<std::size_t> evaluated;
    bool after_others_score = false;
    record::rewrite_notes(game, [&](std::size_t ply, std::vector<Node>& nodes) {
        if (ply == 0) return;
        MoveNotes notes{game, nodes};
        if (evaluated_before && evaluated_before->holds(ply)) notes.remove_evaluation();
        remove_verdict(notes);

        const AnalysedMove& analysed = analysis.moves[ply - 1];
        const bool others_score = notes.has_evaluation();
        const bool beside_others = std::exchange(after_others_score, others_score) || others_score;
        if (analysed.fault) add_verdict(notes, analysed, beside_others ? analysis.engine : "");
        if (ply == analysis.moves.size()) notes.add(Voice::engine, summary);
        if (analysed.wins || others_score) return;
        notes.add_evaluation(evaluation_command(analysed.scores.after));
        evaluated.push_back(ply);
    });
    set_or_remove_tag(game, own_evaluations, as_ranges(evaluated));
}

}  // namespace movetext::annotate
