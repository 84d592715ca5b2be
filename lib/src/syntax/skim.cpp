#include "syntax/skim.hpp"

#include <algorithm>
#include <bit>

#include "syntax/landmarks.hpp"

namespace movetext::syntax {
namespace {

std::size_t skim_to_landmark(std::string_view text, std::size_t from) {
    return text::scan_widely([=]<class Block>() {
        return find_telling_landmark(text, from, [=](std::size_t at) {
            for (LandmarkMasks masks; at + text::window_size < text.size(); at += text::window_size) {
                if (const std::uint64_t landmarks = masks.next<Block>(&text[at]))
                    return at + std::countr_zero(landmarks);
            }
            return text.size();
        });
    });
}

/// The end of a game whose result is the landmark.
std::optional<std::size_t> end_at(std::string_view text, std::size_t landmark) {
    const auto end = result_end(text, landmark);
    return end && tag_below(text, *end) ? end : std::nullopt;
}

/// Where a token that holds the landmark begins at the earliest. A result has up to three words, and a comment opens
/// with its own sign.
std::size_t words_before(std::string_view text, std::size_t from, std::size_t landmark) {
    std::size_t at = landmark;
    for (int words = text[landmark] == ';' ? 0 : 3; words > 0; --words) {
        while (at > from && text::is_space(text[at - 1])) --at;
        while (at > from && !text::is_space(text[at - 1]) && text[at - 1] != '}') --at;
    }
    return at;
}

/// Lets the lexer read the words round each landmark. Since it does not see which variations are open, it may take a
/// result within one for the end. No tag follows there, so the game is then declined.
std::optional<std::size_t> read_landmarks(Lexer lexer, std::size_t landmark) {
    const std::string_view text = lexer.text();
    while (landmark < text.size()) {
        lexer.leap_to(words_before(text, lexer.place(), landmark));
        while (lexer.place() <= landmark || lexer.closed()) {
            const Token::Kind kind = lexer.next().kind;
            if (kind != Token::Kind::end && kind != Token::Kind::unclosed_comment) continue;
            return lexer.closed() && tag_below(text, lexer.place()) ? std::optional{lexer.place()} : std::nullopt;
        }
        landmark = skim_to_landmark(text, lexer.place());
        if (const auto end = end_at(text, landmark)) return end;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> skim_moves(std::string_view text, std::size_t at, const Setting& setting) {
    const auto above = last_line_end(text, at);
    if (!above || !setting.tagged || std::ranges::count(setting.result_tag, '{') > 0) return std::nullopt;
    const std::size_t landmark = skim_to_landmark(text, *above);
    if (const auto end = end_at(text, landmark)) return end;
    // Every move of draughts is a landmark, and may be spread over any number of words.
    return setting.forms.numeric_moves ? std::nullopt : read_landmarks({text, at, setting}, landmark);
}

}  // namespace movetext::syntax
