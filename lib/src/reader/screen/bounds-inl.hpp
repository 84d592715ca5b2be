// The first pass: vector masks show where the words of a movetext are.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <utility>

#include "reader/screen/kernels.hpp"
#include "syntax/comments.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

/// A bit for each of 64 bytes that is one of these. Several must differ in their low four bits.
template <char... wanted>
HWY_INLINE std::uint64_t where(const char* bytes) {
    alignas(16) static constexpr auto by_low_bits = [] {
        std::array<std::uint8_t, 16> table{1};  // no entry is its own index, so the others match nothing
        ((table[wanted & 15] = wanted), ...);
        return table;
    }();
    const hn::ScalableTag<std::uint8_t> d;
    std::uint64_t mask = 0;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < 64; at += hn::Lanes(d)) {
        const auto block = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(bytes) + at);
        const auto sought = sizeof...(wanted) == 1
                                ? hn::Set(d, static_cast<std::uint8_t>((wanted | ...)))
                                : hn::TableLookupBytesOr0(hn::LoadDup128(d, by_low_bits.data()), block);
        std::uint64_t bits = 0;
        hn::StoreMaskBits(d, hn::Eq(block, sought), reinterpret_cast<std::uint8_t*>(&bits));
        mask |= bits << at;
    }
    return mask;
}

/// Each bit becomes the parity of itself and all lower bits.
HWY_INLINE std::uint64_t prefix_xor(std::uint64_t bits) {
    const hn::Full128<std::uint64_t> d;
    return hn::GetLane(hn::CLMulLower(hn::Set(d, bits), hn::Set(d, ~std::uint64_t{0})));
}

/// Appends `at` plus the number of each bit that is set, and may write 16 more.
HWY_INLINE std::uint32_t* list_bits(std::uint64_t bits, std::size_t at, std::uint32_t* out) {
#if HWY_TARGET == HWY_AVX2
    // AVX2 has no instruction to compress lanes, so a table lists the bits of each byte.
    alignas(8) static constexpr auto lists = [] {
        std::array<std::array<std::uint8_t, 8>, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte) {
            for (unsigned rest = byte, count = 0; rest != 0; rest &= rest - 1)
                table[byte][count++] = std::countr_zero(rest);
        }
        return table;
    }();
#endif
    const hn::ScalableTag<std::uint32_t> d;
    constexpr std::size_t count = hn::MaxLanes(d);
    auto base = hn::Set(d, static_cast<std::uint32_t>(at));
#pragma GCC unroll 8
    for (std::size_t part = 0; part < 64 / count; ++part, bits >>= count) {
        const std::uint64_t some = bits & ((1U << count) - 1);
#if HWY_TARGET == HWY_AVX2
        hn::StoreU(base + hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, decltype(d)>{}, lists[some].data())), d,
                   out);
#else
        hn::StoreU(hn::CompressBits(base + hn::Iota(d, 0), reinterpret_cast<const std::uint8_t*>(&some)), d, out);
#endif
        out += std::popcount(some);
        base = base + hn::Set(d, count);
    }
    return out;
}

/// Where the words begin and end, up to the next game. A parenthesis is a word, and so is a whole comment.
struct Bounds {
    std::array<std::uint32_t, most_words + 96> begins;
    std::array<std::uint32_t, most_words + 96> ends;
};

/// Gives the number of words, which is 0 if the grammar might end a comment elsewhere than at the next brace.
template <bool lists_comments>
HWY_INLINE std::size_t find_bounds(std::string_view text, std::size_t at, Bounds& bounds) {
    const std::size_t end = std::min(text.size() + 1, at + syntax::brace_reach - 64);
    std::uint32_t* begins = bounds.begins.data();
    std::uint32_t* ends = bounds.ends.data();
    // These tell of the window before, whose highest bits matter.
    std::uint64_t comments = 0;
    std::uint64_t letters = 0;
    std::uint64_t dots = 0;
    std::uint64_t parentheses = 0;
    std::uint64_t blanks = 0;
    std::uint64_t closers = 0;
    std::array<char, 64> last_window;

    for (; at < end && begins < bounds.begins.data() + most_words; at += 64) {
        const char* window = text.data() + at;
        if (HWY_UNLIKELY(at + 64 > text.size())) {
            last_window.fill(' ');
            text.copy(last_window.data(), last_window.size(), at);
            window = last_window.data();
        }
        const auto after = [](std::uint64_t& earlier, std::uint64_t now) {
            return now << 1U | std::exchange(earlier, now) >> 63U;
        };
        const std::uint64_t openers = where<'{'>(window);
        const std::uint64_t braces = openers | where<'}'>(window);
        comments = prefix_xor(braces) ^ (0 - (comments >> 63U));
        const std::uint64_t after_blanks = after(blanks, where<' ', '\t', '\n', '\r'>(window));
        const std::uint64_t after_letters = after(letters, ~(blanks | braces | comments));
        const std::uint64_t after_dots = after(dots, where<'.'>(window));
        const std::uint64_t after_parentheses = after(parentheses, where<'(', ')'>(window));
        // A word also ends after its last dot, as in `12.Nf3`.
        const std::uint64_t goes_on =
            letters & after_letters & (dots | ~after_dots) & ~(parentheses | after_parentheses);
        const std::uint64_t stops = where<'[', '\0'>(window) & letters;
        const std::uint64_t ours = (stops - 1) & ~stops;
        const std::uint64_t word_ends = after_letters & ~goes_on;
        begins = list_bits((letters & ~goes_on) | (lists_comments ? openers : 0), at, begins);
        ends = list_bits((word_ends | (lists_comments ? after(closers, braces ^ openers) : 0)) & (stops ^ (stops - 1)),
                         at, ends);
        const std::uint64_t doubts = (openers ^ (braces & comments)) | (where<'%'>(window) & after_blanks & comments);
        if (HWY_UNLIKELY(((doubts & ours) | stops) != 0)) {
            if ((doubts & ours) != 0) return 0;
            break;
        }
    }
    return std::min(static_cast<std::size_t>(ends - bounds.ends.data()), most_words);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
