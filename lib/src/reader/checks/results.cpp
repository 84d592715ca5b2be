#include "reader/checks/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "syntax/results.hpp"
#include "text/unicode.hpp"

namespace movetext::reader {
namespace {

using syntax::Outcome;

/// Whether `*` may close a game whatever its tag says: strict PDN ends every game so.
bool star_says_nothing(std::string_view tag, const games::TextForms& forms) {
    return forms.star_closes_all || !syntax::closes_everywhere(tag, forms);
}

/// A score, or the signs of a forfeit such as `+/-`.
bool is_some_result(std::string_view tag) {
    return tag.find_first_not_of("0123456789+-=/:., ") == std::string_view::npos;
}

Outcome outcome_of(const games::Ending& ending, const games::Variant& variant) {
    if (!ending.winner) return Outcome::draw;
    return *ending.winner == variant.first_mover ? Outcome::first_wins : Outcome::second_wins;
}

void check_against_ending(std::string_view result, text::Span span, const games::Ending& ending,
                          const games::Variant& variant, Report& report) {
    if (report.has(record::Code::wrong_result) || !contradicts(result, ending, variant)) return;
    const std::string truth = result_of(ending, variant);
    const std::string who = ending.winner ? variant.side_name(*ending.winner) + " has won" : "the game is drawn";
    report
        .add(record::Code::wrong_result, span,
             fmt::format("the result is {}, but {} by {}, which is {}", result, who, ending.description, truth))
        .suggestions = {truth};
}

}  // namespace

bool contradicts(std::string_view result, const games::Ending& ending, const games::Variant& variant) {
    const auto claimed = syntax::outcome_of(result);
    if (!claimed || claimed == Outcome::open || claimed == Outcome::both_lose || claimed == Outcome::half_against_none)
        return false;
    const Outcome actual = outcome_of(ending, variant);
    if (ending.scores.empty()) return claimed != actual;
    // Where discs are counted, writers differ on whose win `1-0` is.
    if (result == "1-0" || result == "0-1" || result == "1/2-1/2")
        return (claimed == Outcome::draw) != (actual == Outcome::draw);
    return std::find(ending.scores.begin(), ending.scores.end(), result) == ending.scores.end();
}

std::string result_of(const games::Ending& ending, const games::Variant& variant) {
    if (!ending.scores.empty()) return ending.scores.front();
    const bool doubled = variant.win_points == 2;
    switch (outcome_of(ending, variant)) {
        case Outcome::first_wins: return doubled ? "2-0" : "1-0";
        case Outcome::second_wins: return doubled ? "0-2" : "0-1";
        default: return doubled ? "1-1" : "1/2-1/2";
    }
}

std::string settle_result(const Replay& run, const KnownTags& tags, const games::TextForms& forms) {
    if (!run.result.empty() && run.result != "*") return text::as_utf8(run.result);
    const std::string tag = syntax::result_of_tag(said(tags.result), forms);
    if (tag.empty() || (!syntax::outcome_of(tag) && !is_some_result(tag))) return "*";
    return run.result.empty() || star_says_nothing(tag, forms) ? tag : "*";
}

void check_results(const Replay& run, const KnownTags& tags, const games::Variant& variant,
                   const std::optional<games::Ending>& ending, Report& report) {
    const bool over = ending.has_value();
    if (over) check_against_ending(run.result, run.result_span, *ending, variant, report);

    if (const std::string_view written = said(tags.result); !written.empty() && written != run.result) {
        const std::string tag = syntax::result_of_tag(written, variant.forms);
        const auto outcome = syntax::outcome_of(tag);
        const auto closing = syntax::outcome_of(run.result);
        const bool both_count = variant.forms.scores_as_results && tag.size() > 3 && run.result.size() > 3 &&
                                syntax::is_score(tag) && syntax::is_score(run.result);
        const bool excused = closing == Outcome::open && star_says_nothing(tag, variant.forms);
        if (!outcome && !is_some_result(tag)) {
            report.add(record::Code::bad_result, tags.result->span,
                       fmt::format("\"{}\" is not a result", excerpt(written)));
        } else if (outcome && closing && !excused && (both_count ? tag != run.result : outcome != closing)) {
            report.add(record::Code::result_mismatch, run.result_span,
                       fmt::format("the game ends with {}, but its Result tag says {}", run.result, tag));
        }
        if (over) check_against_ending(tag, tags.result->span, *ending, variant, report);
    }

    const std::string_view count = said(tags.ply_count);
    if (run.whole && !count.empty() && text::parse_count(count) != static_cast<int>(run.plies)) {
        report
            .add(record::Code::wrong_ply_count, tags.ply_count->span,
                 fmt::format("PlyCount is {}, but the main line has {} half-moves", excerpt(count), run.plies))
            .suggestions = {std::to_string(run.plies)};
    }
}

}  // namespace movetext::reader
