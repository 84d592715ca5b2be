#include "syntax/skim.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/tags.hpp"
#include "text/byte_pairs.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

constexpr std::size_t window = 64;

using text::all_but;
using text::any_byte;

template <class Block, char... wanted>
[[gnu::always_inline]] inline std::uint64_t where(const char* bytes) {
    std::uint64_t bits = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < window; at += sizeof(Block)) {
        Block block;
        std::memcpy(&block, bytes + at, sizeof block);
        bits |= std::uint64_t{text::lanes((... | (block == wanted)))} << at;
    }
    return bits;
}

/// What shows that a line does not open with `[` and a capital, and have its only `]` after a quote, at its end.
/// A brace counts too, since one in the Result tag may close the game.
constexpr text::BytePairs leaves_tags{
    {{"\n"}, all_but("[")},   // a line without a tag
    {{"["}, all_but("@-_")},  // no capital: it is not in their two rows,
    {{"["}, {"@"}},           // or stands before them,
    {{"["}, {"[-_"}},         // or after them
    {all_but("\""), {"]"}},
    {{"]"}, all_but("\r\n")},
    {all_but("]\r"), {"\r\n"}},
    {{"\r\v{}"}, all_but("\n")},  // a lone CR, or a brace
};

/// A byte that opens none of these pairs is a landmark: it may be part of a result, a tag, a comment, or a ruled or
/// blank line.
constexpr text::BytePairs plain_text{
    {{"0-9@-IP-Y`-ip-y"}, any_byte},  // digits and letters, as two rectangles that leave out Z
    {{"J-Oj-o"}, any_byte},
    {{" !#$&'()+,."}, any_byte},
    {{"?"}, any_byte},
    {{"-="}, {"@-\x7F"}},  // as in O-O and e8=Q
    {{"\n"}, {"0-\x7F"}},
    {{"\n"}, {"!$()."}},
    {{"\r"}, {"\n"}},
};

/// The first landmark outside a comment, or the opener of the first comment that has several lines or openers.
template <class Block>
[[gnu::always_inline]] inline std::size_t find_landmark(std::string_view text, std::size_t at) {
    for (std::uint64_t in_comment = 0; at + window < text.size(); at += window) {
        const std::uint64_t landmarks = ~plain_text.in<Block>(&text[at]);
        if ((landmarks | in_comment) == 0) continue;
        const std::uint64_t openers = where<Block, '{'>(&text[at]);
        if ((openers | in_comment) == 0) return at + std::countr_zero(landmarks);
        // From each opener up to its closer, as long as the two take turns.
        const std::uint64_t inside = where<Block, '}'>(&text[at]) - openers - in_comment;
        const std::uint64_t after_inside = inside << 1U | in_comment;
        const std::uint64_t stops =
            (landmarks & ~(after_inside | openers)) | ((openers | where<Block, '\n', '\r'>(&text[at])) & after_inside);
        if (stops != 0) {
            const int first = std::countr_zero(stops);
            return (after_inside >> first & 1U) != 0 ? text.rfind('{', at + first - 1) : at + first;
        }
        in_comment = inside >> 63U;
    }
    return text.size();
}

/// The end of the usual result that a landmark is part of.
std::optional<std::size_t> result_end(std::string_view text, std::size_t landmark) {
    const std::size_t begin = landmark - (text[landmark] == '*' ? 0 : 1);
    const std::string_view word = text.substr(begin);
    const std::size_t size = std::size_t{word.starts_with('*')} + 3 * std::size_t{word.starts_with("1-0")} +
                             3 * std::size_t{word.starts_with("0-1")} + 7 * std::size_t{word.starts_with("1/2-1/2")};
    return size > 0 && text::is_space(text[begin - 1]) ? std::optional{begin + size} : std::nullopt;
}

/// The last of the line ends that stand at `at`, if any do.
std::optional<std::size_t> last_line_end(std::string_view text, std::size_t at) {
    if (!text::is_line_end(byte_at(text, at))) return std::nullopt;
    while (text::is_line_end(byte_at(text, at + 1))) ++at;
    return at;
}

/// Some rules read on past such a result, as in `32x 1-0` or within a variation. A tag ends the game under all.
bool is_above_tag(std::string_view text, std::size_t at) {
    while (text::is_space(byte_at(text, at))) ++at;
    return text::is_line_end(text[at - 1]) && (text.substr(at).starts_with("[Event \"") || opens_quoted_tag(text, at));
}

/// The end of a game whose result is the landmark.
std::optional<std::size_t> end_at(std::string_view text, std::size_t landmark) {
    const auto end = landmark < text.size() ? result_end(text, landmark) : std::nullopt;
    return end && is_above_tag(text, *end) ? end : std::nullopt;
}

/// The place after a landmark that ends nothing under any rules: a closed comment, the indent of a line, or a
/// letter or figurine.
std::optional<std::size_t> past_landmark(std::string_view text, std::size_t at) {
    if (text[at] == '{') {
        const Comment comment = read_comment(text, at);
        return comment.closed ? std::optional{comment.end} : std::nullopt;
    }
    if (text[at] == '\n') {
        at = text.find_first_not_of(' ', at + 1);
        if (byte_at(text, at) == '*') return at;
    }
    if (text::is_digit(byte_at(text, at)) || text::is_letter(byte_at(text, at))) return at + 1;
    if ((byte_at(text, at) & 0x80) == 0) return std::nullopt;
    const auto [code, size] = text::first_character(text.substr(at));
    return !is_blank(code) && plain_form(code).empty() ? std::optional{at + size} : std::nullopt;
}

template <class Block>
[[gnu::always_inline]] inline std::size_t find_telling_landmark(std::string_view text, std::size_t at) {
    while ((at = find_landmark<Block>(text, at)) < text.size()) {
        const auto next = past_landmark(text, at);
        if (!next) break;
        at = *next;
    }
    return at;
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
            return lexer.closed() && is_above_tag(text, lexer.place()) ? std::optional{lexer.place()} : std::nullopt;
        }
        landmark = text::scan_widely([&]<class Block>() { return find_telling_landmark<Block>(text, lexer.place()); });
        if (const auto end = end_at(text, landmark)) return end;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> skim_moves(std::string_view text, std::size_t at, const Setting& setting) {
    const auto above = last_line_end(text, at);
    if (!above || !setting.tagged || std::ranges::count(setting.result_tag, '{') > 0) return std::nullopt;
    const std::size_t landmark =
        text::scan_widely([=]<class Block>() { return find_telling_landmark<Block>(text, *above); });
    if (const auto end = end_at(text, landmark)) return end;
    // Every move of draughts is a landmark, and may be spread over any number of words.
    return setting.forms.numeric_moves ? std::nullopt : read_landmarks({text, at, setting}, landmark);
}

std::optional<std::size_t> skim_game(std::string_view text) {
    if (!text.starts_with('[')) return std::nullopt;
    const std::size_t landmark = text::scan_widely([=]<class Block>() {
        for (std::size_t at = 1; at + window < text.size(); at += window) {
            const std::uint64_t stops = leaves_tags.in<Block>(&text[at - 1]);
            if (stops == 0) continue;
            at += std::countr_zero(stops);
            const auto above = text[at - 1] == '\n' ? last_line_end(text, at) : std::nullopt;
            // After a comment, the tags might go on.
            if (!above || !text::is_digit(byte_at(text, *above + 1))) break;
            return find_telling_landmark<Block>(text, *above);
        }
        return text.size();
    });
    return end_at(text, landmark);
}

}  // namespace movetext::syntax
