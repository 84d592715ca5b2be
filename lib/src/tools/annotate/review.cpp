#include "tools/annotate/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pipeline/selection.hpp"
#include "record/commands.hpp"
#include "render/captions.hpp"
#include "text/strings.hpp"
#include "tools/annotate/notes.hpp"

namespace movetext::annotate {
namespace {

/// Lists the half-moves whose [%eval] is ours, which spares every one of them a mark.
constexpr std::string_view own_evaluations = "AutoEvals";

struct FaultWords {
    std::string_view one;
    std::string_view several;
    std::string_view title;
    std::string_view marked_title;  ///< shows that the NAG is ours
    record::Nag nag;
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
bool is_own_line(const record::Line& line) {
    if (line.moves.empty() || !line.comments.empty()) return false;
    std::vector<std::string> last_comments = line.moves.back().notes->comments;
    if (remove_notes(last_comments, Voice::engine).empty() || !last_comments.empty()) return false;
    return std::all_of(line.moves.begin(), line.moves.end(), [&](const record::Move& move) {
        return move.notes->nags.empty() && move.notes->variations.empty() &&
               (move.notes->comments.empty() || &move == &line.moves.back());
    });
}

void remove_verdict(record::Notes& notes) {
    const std::string words = remove_notes(notes.comments, Voice::engine);
    for (const FaultWords& fault : fault_words) {
        if (words.starts_with(fault.marked_title)) std::erase(notes.nags, fault.nag);
    }
    std::erase_if(notes.variations, is_own_line);
}

void remove_review(record::Game& game) {
    const auto listed = game.tag(own_evaluations);
    const auto evaluated = listed ? pipeline::Selection::parse(*listed) : std::nullopt;
    std::uint64_t ply = 0;
    for (record::Move& move : game.main_line.moves) {
        if (evaluated && evaluated->holds(++ply)) remove_evaluation(move);
        if (move.notes) remove_verdict(move.notes.edit());
    }
}

void add_verdict(record::Move& move, const AnalysedMove& analysed, Fault fault) {
    const FaultWords& words = fault_words[static_cast<std::size_t>(fault)];
    record::Notes& notes = move.notes.edit();
    const auto assesses = [](record::Nag nag) { return nag >= 1 && nag <= 6; };
    const bool marked = std::none_of(notes.nags.begin(), notes.nags.end(), assesses);
    if (marked) notes.nags.insert(notes.nags.begin(), words.nag);

    const std::string& best = analysed.better.moves.front().san;
    const std::string before = score_words(analysed.scores.before);
    add_note(move, Voice::engine,
             fmt::format("{}, from {} to {}. {} was best.", marked ? words.marked_title : words.title, before,
                         analysed.wins ? "a loss" : score_words(analysed.scores.after), best));
    const auto gives_best = [&](const record::Line& line) { return !line.moves.empty() && line.moves[0].san == best; };
    if (std::any_of(notes.variations.begin(), notes.variations.end(), gives_best)) return;
    add_note(notes.variations.emplace_back(analysed.better).moves.back(), Voice::engine, before);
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

/// Gives the half-moves that got one.
std::vector<std::size_t> add_evaluations(record::Line& line, const Analysis& analysis) {
    std::vector<std::size_t> plies;
    for (std::size_t i = 0; i < line.moves.size(); ++i) {
        if (analysis.moves[i].wins) continue;
        const Score score = analysis.moves[i].scores.after;
        std::string command;
        record::write_commands({.evaluation = record::Evaluation{score.mate, score.value}}, command);
        if (add_evaluation(line.moves[i], command)) plies.push_back(i + 1);
    }
    return plies;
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

void add_summary(record::Game& game, const Analysis& analysis) {
    std::vector<ScoredMove> scored;
    for (const AnalysedMove& move : analysis.moves) {
        if (move.chosen) scored.push_back(move.scores);
    }
    std::string summary = analysis.engine + ".";
    set_own_tag(game, "Annotator", analysis.engine);
    for (const games::Side side : {game.variant->first_mover, ~game.variant->first_mover}) {
        const std::string& name = game.variant->side_name(side);
        const auto played = performance(scored, side);
        set_own_tag(game, name + "Accuracy", played ? std::to_string(played->accuracy) : "");
        set_own_tag(game, name + "ACPL", played ? std::to_string(played->average_loss) : "");
        if (!played) continue;
        summary += fmt::format(" {}: accuracy {}%, average loss {}{}.", name, played->accuracy,
                               text::counted(played->average_loss, "centipawn"), fault_counts(analysis, side));
    }
    add_note(game.main_line.moves.back(), Voice::engine, summary);
}

}  // namespace

void add_review(record::Game& game, const Analysis& analysis) {
    if (analysis.moves.empty()) return;
    remove_review(game);
    for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
        const AnalysedMove& analysed = analysis.moves[i];
        if (analysed.fault) add_verdict(game.main_line.moves[i], analysed, *analysed.fault);
    }
    add_summary(game, analysis);
    set_or_remove_tag(game, own_evaluations, as_ranges(add_evaluations(game.main_line, analysis)));
}

}  // namespace movetext::annotate
