// The first two passes: vector masks show where the words are, and the cache says what each one means.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstring>

#include "reader/screen/kernels.hpp"
#include "record/limits.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

/// A bit for each of 64 bytes.
struct ByteMasks {
    std::uint64_t blanks = 0;
    std::uint64_t line_ends = 0;
    std::uint64_t dots = 0;
    std::uint64_t braces = 0;
};

HWY_INLINE ByteMasks classify(const char* bytes) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::ScalableTag<std::uint8_t> d;
    ByteMasks masks;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(d)) {
        const auto block = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(bytes) + at);
        const auto where = [&](char byte) HWY_ATTR {
            std::uint64_t bits = 0;
            hn::StoreMaskBits(d, hn::Eq(block, hn::Set(d, static_cast<std::uint8_t>(byte))),
                              reinterpret_cast<std::uint8_t*>(&bits));
            return bits << at;
        };
        masks.line_ends |= where('\n') | where('\r');
        masks.blanks |= where(' ');
        masks.dots |= where('.');
        masks.braces |= where('{') | where('}');
    }
    masks.blanks |= masks.line_ends;
    return masks;
}

/// Each bit becomes the parity of itself and all lower bits.
HWY_INLINE std::uint64_t prefix_xor(std::uint64_t bits) {
    bits ^= bits << 1U;
    bits ^= bits << 2U;
    bits ^= bits << 4U;
    bits ^= bits << 8U;
    bits ^= bits << 16U;
    return bits ^ bits << 32U;
}

inline Words find_words(std::string_view text, std::size_t at, WordCache& cache, Column cells,
                        record::Node* const nodes) {
    using Kind = meaning::Kind;
    using record::Node;
    // Windows overlap, so that a short word that begins in one ends in it too.
    constexpr std::size_t stride = 64 - WordCache::longest_word - 1;
    constexpr std::uint64_t own_bytes = (std::uint64_t{1} << stride) - 1;
    const std::size_t end = std::min(text.size(), record::limits::comment_bytes - 64);

    Node* node = nodes;
    std::uint64_t plies = 0;
    std::uint64_t odd_comments = 0;
    std::uint64_t in_comment = 0;  // all bits or none, at the window's start
    std::uint64_t after_word = 0;  // 1 if the byte before the window is a word's
    std::uint64_t after_dot = 0;
    std::size_t comment = 0;  // where the open comment begins
    std::array<char, 64> last_window;

    // A window adds at most two nodes for each of its words.
    for (; at < end && node + 2 * stride < nodes + most_nodes; at += stride) {
        const char* window = text.data() + at;
        if (HWY_UNLIKELY(at + 64 > text.size())) {
            last_window.fill(' ');
            text.copy(last_window.data(), last_window.size(), at);
            window = last_window.data();
        }
        const ByteMasks masks = classify(window);
        const std::uint64_t comments = (masks.braces != 0 ? prefix_xor(masks.braces) : 0) ^ in_comment;
        const std::uint64_t letters = ~(masks.blanks | masks.braces | comments);
        // A word also ends after its last dot, as in `12.Nf3`.
        const std::uint64_t goes_on =
            letters & (letters << 1U | after_word) & (masks.dots | ~(masks.dots << 1U | after_dot));
        odd_comments |= comments & masks.line_ends;
        in_comment = 0 - (comments >> (stride - 1) & 1U);
        after_word = letters >> (stride - 1) & 1U;
        after_dot = masks.dots >> (stride - 1) & 1U;

        for (std::uint64_t starts = ((letters & ~goes_on) | masks.braces) & own_bytes; starts != 0;
             starts &= starts - 1) {
            const auto offset = static_cast<unsigned>(std::countr_zero(starts));
            const std::size_t begin = at + offset;
            if ((masks.braces >> offset & 1U) != 0) {
                if ((window[offset] == '{') != ((comments >> offset & 1U) != 0)) return {};
                if (window[offset] == '{') {
                    comment = begin;
                    continue;
                }
                odd_comments |= static_cast<std::uint64_t>(begin < comment + 3 ||
                                                           static_cast<unsigned char>(text[comment + 2]) <= ' ');
                *node++ = Node{{comment, begin + 1}, Node::Kind::comment};
                continue;
            }
            const std::size_t size = static_cast<std::size_t>(std::countr_one(goes_on >> 1U >> offset)) + 1;
            if (HWY_UNLIKELY(size > WordCache::longest_word)) return {};
            std::uint64_t eight = 0;
            std::memcpy(&eight, window + offset, sizeof eight);
            const WordCache::Entry& word = cache.find(window + offset, size, eight, plies & 1U);
            const meaning::Bits bits = word.meaning;

            if (bits == (meaning::of(Kind::number) | plies)) continue;
            if (HWY_LIKELY(meaning::kind_of(bits) == Kind::move)) {
                *node++ = Node{{begin, begin + size}, Node::Kind::move};
            } else if (meaning::kind_of(bits) == Kind::marked_move) {
                const std::size_t mark = begin + (bits >> meaning::size_at & 7U);
                *node++ = Node{{begin, mark}, Node::Kind::move};
                *node++ = Node{
                    {mark, begin + size}, Node::Kind::glyph, static_cast<std::uint32_t>(bits >> meaning::mark_at & 7U)};
            } else if (meaning::kind_of(bits) == Kind::glyph && plies > 0) {
                *node++ =
                    Node{{begin, begin + size}, Node::Kind::glyph, static_cast<std::uint32_t>(bits & meaning::value)};
                continue;
            } else {
                return {.plain = meaning::kind_of(bits) == Kind::result,
                        .odd_comments = odd_comments != 0,
                        .plies = plies,
                        .nodes = static_cast<std::size_t>(node - nodes),
                        .result = {begin, begin + size}};
            }
            cells.origins() = word.origins;
            cells.meaning() = bits;
            cells = cells.below();
            ++plies;
        }
    }
    return {};
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
