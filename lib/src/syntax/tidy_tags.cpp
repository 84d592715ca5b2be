#include "syntax/tidy_tags.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "text/wide_scan.hpp"

namespace movetext::syntax {
namespace {

std::uint32_t four_bytes_at(std::string_view text, std::size_t at) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, &text[at], sizeof bytes);
    return bytes;
}

/// One of 64 bits for the tag that opens there, so that most names are known to be new without a search. The factor
/// keeps the usual ones apart.
std::uint64_t name_bit(std::string_view text, std::size_t bracket, std::size_t space) {
    const std::uint32_t ends = four_bytes_at(text, bracket) + four_bytes_at(text, space - 2);
    return std::uint64_t{1} << (ends * 0x10AF62BFU >> 26U);
}

/// A blank line, and a digit below it.
bool opens_moves(std::string_view text, std::size_t line) {
    const std::size_t feed = line + (text[line] == '\r' ? 1 : 0);
    return text[feed] == '\n' && text::is_digit(text[feed + 1]);
}

constexpr std::size_t most_tidy_bytes = 2048;
static_assert(most_tidy_bytes / sizeof R"([A ""])" < record::limits::tags);

/// Where a text has quotes, backslashes, controls and bytes outside ASCII. Finding them ahead lets each line of tags
/// begin without waiting for the vectors of the line before.
template <class Block>
class Marks {
public:
    static constexpr std::size_t width = 56;

    explicit Marks(std::string_view text) : text_{text.substr(0, most_tidy_bytes)} {}

    /// False where the text ends too soon for from().
    bool reach(std::size_t at) {
        constexpr std::size_t stride = 128;
        for (; at + 2 * width > known_; known_ += stride) {
            if (known_ + stride > text_.size()) return false;
#pragma GCC unroll 8
            for (std::size_t part = 0; part < stride; part += sizeof(Block)) {
                Block bytes;
                std::memcpy(&bytes, &text_[known_ + part], sizeof bytes);
                // With one bit flipped, a quote sorts right after the controls, and before a space.
                const unsigned marks = text::lanes(((bytes ^ 2) < '!') | (bytes == '\\'));
                std::memcpy(&bits_[known_ / 8 + part / 8], &marks, sizeof(Block) / 8);
            }
        }
        return true;
    }

    /// A bit for each of the next `width` bytes.
    std::uint64_t from(std::size_t at) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &bits_[at / 8], sizeof bits);
        return bits >> at % 8;
    }

private:
    static_assert(std::endian::native == std::endian::little);

    std::string_view text_;
    std::size_t known_ = 0;
    std::array<std::uint8_t, most_tidy_bytes / 8> bits_;
};

template <class Block, char... line_end>
std::size_t read_lines(std::string_view text, record::Game& game) {
    static constexpr std::array<char, 2 + sizeof...(line_end)> closing{'"', ']', line_end...};
    Marks<Block> marks{text};
    std::uint64_t names = 0;
    std::size_t at = 0;
    for (bool more = text.starts_with('['); more && marks.reach(at);) {
        const std::size_t space =
            at + 1 + text::first_lane(~text::lanes(text::letters_in(text::load_block(&text[at + 1]))));
        std::size_t from = at;
        std::uint64_t later = marks.from(at) & (marks.from(at) - 1);  // than the opening quote
        while (__builtin_expect(later == 0, 0)) {
            if (!marks.reach(from += marks.width)) return at;
            later = marks.from(from);
        }
        const std::size_t quote = from + std::countr_zero(later);
        if (space == at + 1 || std::memcmp(&text[space], " \"", 2) != 0 ||
            std::memcmp(&text[quote], closing.data(), closing.size()) != 0)
            break;
        const std::size_t next = quote + closing.size();
        more = text[next] == '[';
        if (!more && !opens_moves(text, next)) break;
        const std::uint64_t bit = name_bit(text, at, space);
        if ((names & bit) != 0 && game.find_tag(text.substr(at + 1, space - at - 1)) != nullptr) break;
        names |= bit;
        game.tags.push_back(plain_tag(text, at, space, quote));
        at = next;
    }
    return at;
}

}  // namespace

std::size_t read_tidy_tags(std::string_view text, record::Game& game) {
    return text::scan_widely<32>([&]<class Block>() {
        const bool crlf = byte_at(text, text::find_line_end(text.substr(0, most_tidy_bytes), 0)) == '\r';
        return crlf ? read_lines<Block, '\r', '\n'>(text, game) : read_lines<Block, '\n'>(text, game);
    });
}

}  // namespace movetext::syntax
