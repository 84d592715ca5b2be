#include "tools/repair/mender.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "syntax/gaps.hpp"
#include "text/strings.hpp"
#include "tools/repair/stages.hpp"
#include "tools/repair/text/trial.hpp"

namespace movetext::repair {
namespace {

bool is_beyond_repair(const record::Game& game) {
    return game.variant == nullptr || game.oversized || game.finding(record::Code::bad_fen) ||
           game.finding(record::Code::damaged_input);
}

/// Behind a parenthesis that is never closed, nobody knows which line a move is in.
bool lines_are_known(const Draft& draft) {
    const record::Finding* unclosed = draft.find(record::Code::unclosed_variation);
    return draft.doubts.empty() && (unclosed == nullptr || Trial{draft.game()}.first_error < unclosed->span.begin);
}

/// Brackets come first, since they decide which line a move is in.
bool make_valid(Draft& draft) {
    while (!is_beyond_repair(draft.game())) {
        if (draft.budget.exhausted()) return false;
        if (close_comment(draft)) continue;
        if (draft.game().valid) return true;
        if (balance_brackets(draft)) continue;
        if (!lines_are_known(draft) || !mend_moves(draft)) return false;
    }
    return false;
}

void polish(Draft& draft) {
    // The reader lists only so many false signs at a time.
    while (!draft.budget.exhausted() && mend_signs(draft)) {
    }
    mend_numbers(draft);
    mend_result(draft);
}

/// An unclosed comment may have swallowed further games, which nobody has checked.
bool is_one_valid_game(const Draft& draft) {
    const syntax::Gap gap = syntax::read_gap(draft.text(), draft.game().source.size());
    return draft.game().valid && gap.next_game == draft.text().size() && !gap.holds_moves;
}

/// What could be mended is told too, since the doubt may be about a later fault than the first.
std::vector<std::string> doubts_of(Draft& draft, std::uint64_t budget) {
    std::vector<std::string> doubts = std::move(draft.doubts);
    if (draft.budget.exhausted()) {
        doubts = {fmt::format("not mended: the budget of {} ran out; --budget gives more",
                              text::counted(budget, "position"))};
    }
    for (const Change& change : draft.changes) doubts.push_back("clear, but not changed: " + change.words);
    return doubts;
}

}  // namespace

Outcome mend(const record::Game& game, reader::GameReader& reader, std::uint64_t budget) {
    if (is_beyond_repair(game) || (game.findings.empty() && !has_brace_in_comment(game.source))) return {};
    Draft draft{reader, game.source, budget};
    if (make_valid(draft)) {
        polish(draft);
        if (is_one_valid_game(draft)) {
            std::stable_sort(draft.changes.begin(), draft.changes.end(),
                             [](const Change& a, const Change& b) { return a.line < b.line; });
            return {.changes = std::move(draft.changes), .text = draft.text()};
        }
    }
    return game.valid ? Outcome{} : Outcome{.doubts = doubts_of(draft, budget)};
}

}  // namespace movetext::repair
