// The first two passes: vector masks show where the words are, and the cache says what each one means.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <utility>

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
    std::uint64_t stops = 0;  ///< what opens a tag or a variation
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
        masks.stops |= where('[') | where('(');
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

/// Appends `at` plus the number of each bit that is set, and may write 16 more.
HWY_INLINE std::uint32_t* list_bits(std::uint64_t bits, std::size_t at, std::uint32_t* out) {
    namespace hn = hwy::HWY_NAMESPACE;
#if HWY_TARGET == HWY_AVX2
    // AVX2 has no instruction to compress lanes, and GCC copies the table of Highway's stand-in at every call.
    std::uint32_t* const end = out + std::popcount(bits);
    do {
#pragma GCC unroll 8
        for (int step = 0; step < 8; ++step, bits &= bits - 1)
            *out++ = static_cast<std::uint32_t>(at + _tzcnt_u64(bits));  // std::countr_zero would branch at 0
    } while (bits != 0);
    return end;
#else
    const hn::ScalableTag<std::uint32_t> d;
    constexpr std::size_t count = hn::MaxLanes(d);
    auto places = hn::Iota(d, 0) + hn::Set(d, static_cast<std::uint32_t>(at));
#pragma GCC unroll 8
    for (std::size_t part = 0; part < 64 / count; ++part, bits >>= count) {
        const std::uint64_t some = bits & ((1U << count) - 1);
        hn::StoreU(hn::CompressBits(places, reinterpret_cast<const std::uint8_t*>(&some)), d, out);
        out += std::popcount(some);
        places = places + hn::Set(d, count);
    }
    return out;
#endif
}

/// Where the words begin and end, up to the next game. A comment counts as one word.
struct Bounds {
    std::array<std::uint32_t, most_words + 96> begins;
    std::array<std::uint32_t, most_words + 96> ends;
    std::size_t count = 0;  ///< none if the game has a variation
    bool long_comments = false;
};

HWY_INLINE void find_bounds(std::string_view text, std::size_t at, Bounds& bounds) {
    const std::size_t end = std::min(text.size() + 1, record::limits::comment_bytes - 64);
    std::uint32_t* begins = bounds.begins.data();
    std::uint32_t* ends = bounds.ends.data();
    // These tell of the window before, whose highest bits matter.
    std::uint64_t comments = 0;
    std::uint64_t letters = 0;
    std::uint64_t dots = 0;
    std::uint64_t closers = 0;
    std::uint64_t broken_lines = 0;
    std::array<char, 64> last_window;

    for (; at < end && begins < bounds.begins.data() + most_words; at += 64) {
        const char* window = text.data() + at;
        if (HWY_UNLIKELY(at + 64 > text.size())) {
            last_window.fill(' ');
            text.copy(last_window.data(), last_window.size(), at);
            window = last_window.data();
        }
        const ByteMasks masks = classify(window);
        const auto after = [](std::uint64_t& earlier, std::uint64_t now) {
            return now << 1U | std::exchange(earlier, now) >> 63U;
        };
        comments = (masks.braces != 0 ? prefix_xor(masks.braces) : 0) ^ (0 - (comments >> 63U));
        const std::uint64_t after_letters = after(letters, ~(masks.blanks | masks.braces | comments));
        // A word also ends after its last dot, as in `12.Nf3`.
        const std::uint64_t goes_on = letters & after_letters & (masks.dots | ~after(dots, masks.dots));
        begins = list_bits((letters & ~goes_on) | (masks.braces & comments), at, begins);
        ends = list_bits((after_letters & ~goes_on) | after(closers, masks.braces & ~comments), at, ends);
        broken_lines |= comments & masks.line_ends;
        if (const std::uint64_t stops = masks.stops & letters; stops != 0) {
            if (window[std::countr_zero(stops)] == '(') return;
            break;
        }
    }
    bounds.count = static_cast<std::size_t>(ends - bounds.ends.data());
    bounds.long_comments = broken_lines != 0;
}

inline Words find_words(std::string_view text, std::size_t at, WordCache& cache, Column cells,
                        record::Node* const nodes) {
    using Kind = meaning::Kind;
    using record::Node;
    if (at < sizeof(std::uint64_t)) return {};
    Bounds bounds;
    find_bounds(text, at, bounds);

    Node* node = nodes;
    std::uint64_t plies = 0;
    bool odd_comments = bounds.long_comments;
    for (std::size_t index = 0, count = std::min(bounds.count, most_words); index < count; ++index) {
        const std::size_t begin = bounds.begins[index];
        const std::size_t end = bounds.ends[index];
        if (text[begin] == '{') {
            if (text[end - 1] != '}') return {};
            odd_comments |= end < begin + 4 || static_cast<unsigned char>(text[begin + 2]) <= ' ';
            *node++ = Node{{begin, end}, Node::Kind::comment};
            continue;
        }
        if (HWY_UNLIKELY(end - begin > WordCache::longest_word)) return {};
        const std::string_view written{text.data() + begin, end - begin};
        const std::uint64_t key = WordCache::key_of(written, plies & 1U);
        if (key == cache.numbers[plies]) continue;
        const WordCache::Entry& word = cache.find(key, written, plies & 1U);
        const meaning::Bits bits = word.meaning;

        if (HWY_LIKELY(meaning::kind_of(bits) == Kind::move)) {
            *node++ = Node{{begin, end}, Node::Kind::move};
        } else if (bits == (meaning::of(Kind::number) | plies)) {
            cache.numbers[plies] = key;
            continue;
        } else if (meaning::kind_of(bits) == Kind::marked_move) {
            const std::size_t mark = begin + (bits >> meaning::size_at & 7U);
            *node++ = Node{{begin, mark}, Node::Kind::move};
            *node++ = Node{{mark, end}, Node::Kind::glyph, static_cast<std::uint32_t>(bits >> meaning::mark_at & 7U)};
        } else if (meaning::kind_of(bits) == Kind::glyph && plies > 0) {
            *node++ = Node{{begin, end}, Node::Kind::glyph, static_cast<std::uint32_t>(bits & meaning::value)};
            continue;
        } else {
            return {.plain = meaning::kind_of(bits) == Kind::result,
                    .odd_comments = odd_comments,
                    .plies = plies,
                    .nodes = static_cast<std::size_t>(node - nodes),
                    .result = {begin, end}};
        }
        cells.origins() = word.origins;
        cells.meaning() = bits;
        cells = cells.below();
        ++plies;
    }
    return {};
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
