#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "syntax/characters.hpp"
#include "syntax/tags.hpp"
#include "text/byte_pairs.hpp"

// A landmark is a byte of movetext that may be part of a result, a tag, a comment, or a ruled or blank line. No other
// byte can end a game, under any rules.
namespace movetext::syntax {

/// The pairs whose first byte is no landmark.
inline constexpr text::BytePairs plain_text{
    {{"0-9@-IP-Y`-ip-y"}, text::any_byte},  // digits and letters, as two rectangles that leave out Z
    {{"J-Oj-o"}, text::any_byte},
    {{" !#$&'()+,."}, text::any_byte},
    {{"?"}, text::any_byte},
    {{"-="}, {"@-\x7F"}},  // as in O-O and e8=Q
    {{"\n"}, {"0-\x7F"}},
    {{"\n"}, {"!$()."}},
    {{"\r"}, {"\n"}},
};

/// Gives the landmarks of one window after another. A comment has none, except for a second opener, and for the end
/// of a line after which a game might begin. That ends the comment for the masks.
class LandmarkMasks {
public:
    template <class Block>
    [[gnu::always_inline]] std::uint64_t next(const char* bytes) {
        const std::uint64_t landmarks = ~plain_text.in<Block>(bytes);
        const std::uint64_t openers = text::where<Block, '{'>(bytes) | in_comment_;
        if (openers == 0) return landmarks;
        const std::uint64_t line_ends =
            text::where<Block, '\n', '\r'>(bytes) & text::where<Block, '[', '1', '%', '\xEF'>(bytes + 1);
        const std::uint64_t words = ~(line_ends | text::where<Block, '}'>(bytes));
        // The carry runs from each opener to the end of its words.
        const std::uint64_t inside = (words + openers) ^ words;
        in_comment_ = words + openers < words ? 1 : 0;
        return (landmarks & ~inside) | (line_ends & inside);
    }

private:
    std::uint64_t in_comment_ = 0;
};

/// For a landmark that ends nothing, the place after it or after its comment: a closed comment, the indent of a line,
/// or a letter or figurine. No comment is open at `from`. The landmark of an unclosed one becomes its opener.
std::optional<std::size_t> past_landmark(std::string_view text, std::size_t from, std::size_t& landmark);

/// The first landmark from `at` on that may end something. `find` gives the next of all, or the size of the text.
[[gnu::always_inline]] inline std::size_t find_telling_landmark(std::string_view text, std::size_t at, auto find) {
    for (;;) {
        std::size_t landmark = find(at);
        // The commonest is the `-` or `/` of a result, which one test finds.
        if (landmark == text.size() || (text[landmark] | 2) == '/') return landmark;
        const auto next = past_landmark(text, at, landmark);
        if (!next) return landmark;
        at = *next;
    }
}

/// The last of the line ends that stand at `at`, if any do.
inline std::optional<std::size_t> last_line_end(std::string_view text, std::size_t at) {
    if (!text::is_line_end(byte_at(text, at))) return std::nullopt;
    while (text::is_line_end(byte_at(text, at + 1))) ++at;
    return at;
}

/// The end of the usual result that a landmark is part of.
inline std::optional<std::size_t> result_end(std::string_view text, std::size_t landmark) {
    if (landmark + text::block_size > text.size()) return std::nullopt;
    const std::size_t begin = landmark - (text[landmark] == '*' ? 0 : 1);
    // No branch could foresee the result.
    const auto size_if = [bytes = text::load_block(&text[begin])](text::Block word, unsigned size) {
        return size * unsigned{(~text::lanes(bytes == word) & ((1U << size) - 1)) == 0};
    };
    const std::size_t size = size_if(text::Block{'*'}, 1) + size_if(text::Block{'1', '-', '0'}, 3) +
                             size_if(text::Block{'0', '-', '1'}, 3) +
                             size_if(text::Block{'1', '/', '2', '-', '1', '/', '2'}, 7);
    return size > 0 && text::is_space(text[begin - 1]) ? std::optional{begin + size} : std::nullopt;
}

/// The tag that opens a later line, with only blanks before it. Some rules read on past a result, as in `32x 1-0` or
/// within a variation, but such a tag ends the game under all.
inline std::optional<std::size_t> tag_below(std::string_view text, std::size_t at) {
    while (text::is_space(byte_at(text, at))) ++at;
    const bool is_tag = text.substr(at).starts_with("[Event \"") || opens_quoted_tag(text, at);
    return is_tag && text::is_line_end(text[at - 1]) ? std::optional{at} : std::nullopt;
}

}  // namespace movetext::syntax
