#include <algorithm>

#include "text/strings.hpp"
#include "tools/repair/stages.hpp"
#include "tools/repair/text/trial.hpp"

// A comment whose brace was forgotten ends where the moves take up again.
namespace movetext::repair {
namespace {

/// Where later faults leave the game invalid, this many words must replay to show that the comment has ended.
constexpr std::size_t convincing_words = 4;

bool opens_with_number(std::string_view word) {
    const std::size_t digits = word.find_first_not_of("0123456789");
    return digits > 0 && digits < 4 && word[digits] == '.';
}

bool has_number(std::string_view text) {
    const auto words = text::words(text);
    return std::any_of(words.begin(), words.end(), opens_with_number);
}

/// Prose may end with a year or a sign, which would pass for movetext without being any.
bool may_resume(std::string_view rest) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
    if (word.empty() || word.find_first_of("{()$*") == 0 || opens_with_number(word)) return true;
    const auto telling = [](char c) { return text::is_letter(c) || c == '-' || c == '/' || c == ':' || c < 0; };
    return word.size() > 1 && std::any_of(word.begin(), word.end(), telling) && word.find_first_of("+-=") != 0;
}

/// The end of each word of the body, and the place before each `)`.
std::vector<std::size_t> closing_places(std::string_view text, text::Span body) {
    std::vector<std::size_t> places;
    for (std::size_t at = body.begin; at <= body.end; ++at) {
        const bool parted = at == body.begin || at == body.end || text::is_space(text[at]) || text[at] == ')';
        if (parted && !text::is_space(text[at - 1]) && may_resume(text::trim(text.substr(at)))) places.push_back(at);
    }
    return places;
}

Edits closing_at(std::string_view text, text::Span body, std::size_t at) {
    Edits edits = edits_to(text);
    at == body.begin ? edits.remove({at - 1, at}) : edits.insert(at, "}");
    return edits;
}

std::optional<std::size_t> find_close(Draft& draft, text::Span body) {
    const std::string_view text = draft.text();
    const bool numbers_fit = draft.game().valid && draft.find(record::Code::move_number) == nullptr;
    std::optional<std::size_t> best;
    std::size_t most_words = convincing_words - 1;
    for (const std::size_t at : closing_places(text, body)) {
        // To close behind the last numbered move would hide moves of the game in the comment.
        if (has_number(text::Span{body.begin, at}.in(text)) && !has_number(text.substr(at))) break;
        if (draft.budget.exhausted()) return std::nullopt;
        const record::Game game = draft.try_out(closing_at(text, body, at));
        const bool out_of_step = std::any_of(game.findings.begin(), game.findings.end(), [&](const auto& finding) {
            return finding.code == record::Code::move_number &&
                   (numbers_fit || (finding.span.begin > at && finding.span.begin <= body.end &&
                                    !has_number(text::Span{at, finding.span.begin - 1}.in(text))));
        });
        if (out_of_step) continue;
        if (game.valid) return !draft.game().valid || at + 2 < body.end ? std::optional{at} : std::nullopt;

        const std::size_t error = std::min(Trial{game}.first_error, text.size());
        const std::size_t words = error > at ? text::words(text::Span{at, error}.in(text)).size() : 0;
        if (words > most_words && !draft.game().valid) {
            most_words = words;
            best = at;
        }
    }
    return best;
}

}  // namespace

bool has_brace_in_comment(std::string_view text) {
    for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
        const std::size_t next = text.find('{', open + 1);
        if (next < text.find('}', open)) return true;
        open = next;
    }
    return false;
}

bool close_comment(Draft& draft) {
    const std::string_view text = draft.text();
    for (const syntax::Token& token : draft.tokens()) {
        const bool unclosed = token.kind == syntax::Token::Kind::unclosed_comment;
        if (!unclosed && (token.kind != syntax::Token::Kind::comment || text[token.span.begin] != '{')) continue;
        const std::size_t inner = text.find('{', token.span.begin + 1);
        if (!unclosed && inner >= token.span.end) continue;

        const text::Span body{token.span.begin + 1, std::min(inner, token.span.end)};
        if (const auto at = find_close(draft, body)) {
            draft.tell(*at, *at == body.begin ? "a stray { was dropped" : "a comment was closed");
            draft.apply(closing_at(text, body, *at));
            return true;
        }
        if (unclosed) draft.doubts = {"not mended: the moves take up again nowhere in this comment"};
    }
    return false;
}

}  // namespace movetext::repair
