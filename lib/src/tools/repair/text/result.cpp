#include <fmt/format.h>

#include <algorithm>

#include "reader/checks/results.hpp"
#include "syntax/results.hpp"
#include "tools/repair/stages.hpp"

namespace movetext::repair {
namespace {

/// The true result on the scale of the written one, or nothing if that one is true.
std::optional<std::string> true_result(std::string_view written, const record::Game& game) {
    const games::Ending& ending = *game.ending;
    const std::string result = syntax::result_of_tag(written, game.variant->forms);
    const std::string truth = reader::result_of(ending, *game.variant);
    if (!ending.scores.empty()) {
        return std::count(ending.scores.begin(), ending.scores.end(), result) > 0 ? std::nullopt : std::optional{truth};
    }
    if (syntax::outcome_of(result) == syntax::outcome_of(truth)) return std::nullopt;
    if (result != "1-0" && result != "0-1" && result != "1/2-1/2") return truth;
    return !ending.winner ? "1/2-1/2" : ending.winner == game.variant->first_mover ? "1-0" : "0-1";
}

bool is_settled_and_false(const Draft& draft) {
    using record::Code;
    const auto& ending = draft.game().ending;
    if (!ending || !ending->stops_play || draft.find(Code::doubtful_variant) != nullptr) return false;
    return draft.find(Code::wrong_result) != nullptr || draft.find(Code::result_mismatch) != nullptr ||
           draft.find(Code::bad_result) != nullptr;
}

}  // namespace

void mend_result(Draft& draft) {
    if (!is_settled_and_false(draft)) return;
    const std::string_view text = draft.text();
    Edits edits = edits_to(text);
    std::vector<std::string> notes;
    const auto mend = [&](text::Span span, std::string_view what) {
        const auto truth = true_result(span.in(text), draft.game());
        if (!truth) return;
        edits.replace(span, *truth);
        notes.push_back(fmt::format("{} was {}", what, span.in(text)));
        draft.tell(span.begin, fmt::format("{} {} for {}", what, *truth, span.in(text)));
    };

    if (const record::Tag* tag = reader::KnownTags{draft.game()}.result; !reader::said(tag).empty()) {
        mend(tag->value_span, "Result tag");
    }
    const std::vector<syntax::Token> tokens = draft.tokens();
    const auto closing = std::find_if(tokens.begin(), tokens.end(),
                                      [](const auto& token) { return token.kind == syntax::Token::Kind::result; });
    const bool closed = closing != tokens.end();
    // Strict PDN closes every game with a star.
    if (closed && (closing->span.in(text) != "*" || !draft.game().variant->forms.star_closes_all)) {
        mend(closing->span, "result");
    }
    if (notes.empty()) return;

    const auto last_move = std::find_if(tokens.rbegin(), tokens.rend(), [](const auto& token) {
        return token.kind == syntax::Token::Kind::move || token.kind == syntax::Token::Kind::close;
    });
    remark_after(last_move == tokens.rend() ? draft.tags_end() : last_move->span.end, text::join(notes, ", "), edits);
    draft.apply(edits);
}

}  // namespace movetext::repair
