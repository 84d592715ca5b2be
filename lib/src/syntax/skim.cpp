#include "syntax/skim.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/tags.hpp"
#include "text/unicode.hpp"
#include "text/wide_scan.hpp"

namespace movetext::syntax {
namespace {

constexpr std::size_t window = 64;

/// A bit for each byte of a window. `test(holds, before, byte, after)` may look at a byte's neighbours.
template <class Block>
[[gnu::always_inline]] inline std::uint64_t bits_of(const char* bytes, auto test) {
    std::uint64_t bits = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < window; at += sizeof(Block)) {
        Block before;
        Block byte;
        Block after;
        Block holds;
        std::memcpy(&before, bytes + at - 1, sizeof byte);
        std::memcpy(&byte, bytes + at, sizeof byte);
        std::memcpy(&after, bytes + at + 1, sizeof byte);
        test(holds, before, byte, after);
        bits |= std::uint64_t{text::lanes(holds)} << at;
    }
    return bits;
}

template <class Block, char wanted>
[[gnu::always_inline]] inline std::uint64_t where(const char* bytes) {
    return bits_of<Block>(bytes, [](auto& holds, auto&, auto& byte, auto&) { holds = byte == wanted; });
}

/// Where the lines stop to open with `[` and a letter, and to have their only `]` after a quote, at their end.
/// A brace counts too, since one in the Result tag may close the game.
constexpr auto leaves_tags = [](auto& holds, auto& before, auto& byte, auto& after) {
    const auto feeds = byte == '\n';
    const auto opens_tag = (byte == '[') & ((after | 0x20) > 'a' - 1) & ((after | 0x20) < 'z' + 1);
    holds = ((byte == ']') & (before != '"')) | ((before == '\n') & ~opens_tag) |
            ((feeds | ((byte == '\r') & (after == '\n'))) ^ ((before == ']') | (feeds & (before == '\r')))) |
            ((byte == '\r') & (after != '\n')) | (byte == '{');
};

/// What may be part of a result, a tag, a ruled or blank line, or a comment of another kind; and all braces.
constexpr auto is_landmark = [](auto& holds, auto& /*before*/, auto& byte, auto& after) {
    const auto links = ((byte | 0x10) == '=') & ((after | 0x20) > 'a' - 1);  // as in O-O and e8=Q
    const auto wraps = ((byte == '\n') & (after > ' ') & ((after | 8) != '+')) | ((byte == '\r') & (after == '\n'));
    const auto signs = ((byte | 2) == '/') | ((byte | 8) == '*') | (byte == '%') | ((byte > '9') & (byte < '?'));
    holds = ((byte < ' ') | signs | ((byte | 0x20) > 'z')) & ~(links | wraps);
};

constexpr auto ends_line = [](auto& holds, auto& /*before*/, auto& byte, auto& /*after*/) {
    holds = (byte == '\n') | (byte == '\r');
};

/// The first landmark outside a comment, or the opener of the first comment that has several lines or openers.
template <class Block>
[[gnu::always_inline]] inline std::size_t find_landmark(std::string_view text, std::size_t at) {
    for (std::uint64_t in_comment = 0; at + window < text.size(); at += window) {
        const std::uint64_t landmarks = bits_of<Block>(&text[at], is_landmark);
        const std::uint64_t openers = where<Block, '{'>(&text[at]);
        if ((openers | in_comment) == 0) {
            if (landmarks != 0) return at + std::countr_zero(landmarks);
            continue;
        }
        // From each opener up to its closer, as long as the two take turns.
        const std::uint64_t inside = where<Block, '}'>(&text[at]) - openers - in_comment;
        const std::uint64_t after_inside = inside << 1U | in_comment;
        const std::uint64_t stops =
            (landmarks & ~(after_inside | openers)) | ((openers | bits_of<Block>(&text[at], ends_line)) & after_inside);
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
/// character such as a figurine.
std::optional<std::size_t> past_landmark(std::string_view text, std::size_t at) {
    if (text[at] == '{') {
        const Comment comment = read_comment(text, at);
        return comment.closed ? std::optional{comment.end} : std::nullopt;
    }
    if (text[at] == '\n') at = text.find_first_not_of(' ', at + 1);
    if (text::is_digit(byte_at(text, at)) || text::is_letter(byte_at(text, at))) return at;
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

/// Where a token that holds the landmark begins at the earliest. A result has up to three words.
std::size_t words_before(std::string_view text, std::size_t from, std::size_t landmark) {
    std::size_t at = landmark;
    for (int words = text[landmark] == ';' ? 0 : 3; words > 0; --words) {
        while (at > from && text::is_space(text[at - 1])) --at;
        while (at > from && !text::is_space(text[at - 1]) && text[at - 1] != '}') --at;
    }
    return at;
}

/// The lexer reads the words around each landmark. It may so take a result within a variation for the end, but miss
/// none.
std::optional<std::size_t> read_landmarks(Lexer lexer, std::size_t landmark) {
    const std::string_view text = lexer.text();
    while (landmark < text.size()) {
        lexer.leap_to(words_before(text, lexer.place(), landmark));
        while (lexer.place() <= landmark || lexer.closed()) {
            if (lexer.next().kind != Token::Kind::end) continue;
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
    if (!text.starts_with('[') || !text::is_letter(byte_at(text, 1))) return std::nullopt;
    return text::scan_widely([=]<class Block>() -> std::optional<std::size_t> {
        for (std::size_t at = 1; at + window < text.size(); at += window) {
            const std::uint64_t stops = bits_of<Block>(&text[at], leaves_tags);
            if (stops == 0) continue;
            at += std::countr_zero(stops);
            const auto above = text[at - 1] == '\n' ? last_line_end(text, at) : std::nullopt;
            // After a comment, the tags might go on.
            if (!above || !text::is_digit(byte_at(text, *above + 1))) break;
            return end_at(text, find_telling_landmark<Block>(text, *above));
        }
        return std::nullopt;
    });
}

}  // namespace movetext::syntax
