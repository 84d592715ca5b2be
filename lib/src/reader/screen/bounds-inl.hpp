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

/// From the start of the movetext, of which the screen reads less than `brace_reach`.
using Offset = std::uint16_t;
static_assert(syntax::brace_reach <= 1 << 16);

/// Appends `at` plus the number of each bit that is set, and may write 32 more.
HWY_INLINE Offset* list_bits(std::uint64_t bits, Offset at, Offset* out) {
#if HWY_TARGET == HWY_AVX3_DL
    const hn::ScalableTag<Offset> d;
    const auto numbers = hn::Iota(hn::ScalableTag<std::uint8_t>{}, 0);
    const decltype(numbers) listed{_mm512_mask_compress_epi8(numbers.raw, bits, numbers.raw)};
    hn::StoreU(hn::Set(d, at) + hn::PromoteTo(d, hn::LowerHalf(listed)), d, out);
    if (HWY_UNLIKELY(std::popcount(bits) > 32))
        hn::StoreU(hn::Set(d, at) + hn::PromoteTo(d, hn::UpperHalf(hn::Rebind<std::uint8_t, decltype(d)>{}, listed)), d,
                   out + 32);
    return out + std::popcount(bits);
#else
    // There is no instruction to compress bytes, so a table lists the bits of each.
    alignas(16) static constexpr auto lists = [] {
        std::array<std::array<Offset, 8>, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte) {
            for (unsigned rest = byte, count = 0; rest != 0; rest &= rest - 1)
                table[byte][count++] = std::countr_zero(rest);
        }
        return table;
    }();
    const hn::Full128<Offset> d;
#pragma GCC unroll 8
    for (Offset first = 0; first < 64; first += 8) {
        const auto byte = static_cast<std::uint8_t>(bits >> first);
        hn::StoreU(hn::Set(d, at) + hn::Set(d, first) + hn::Load(d, lists[byte].data()), d, out);
        out += std::popcount(byte);
    }
    return out;
#endif
}

/// Where the words begin and end, up to the next game. A parenthesis is a word, and so is a whole comment.
struct Bounds {
    std::array<Offset, most_words + 128> begins;
    std::array<Offset, most_words + 128> ends;
};

/// Gives the number of words, which is 0 if the grammar might end a comment elsewhere than at the next brace.
template <bool lists_comments>
HWY_INLINE std::size_t find_bounds(std::string_view text, Bounds& bounds) {
    const std::size_t end = std::min(text.size() + 1, syntax::brace_reach - 64);
    Offset* begins = bounds.begins.data();
    Offset* ends = bounds.ends.data();
    // These tell of the window before, whose highest bits matter.
    std::uint64_t comments = 0;
    std::uint64_t letters = 0;
    std::uint64_t dots = 0;
    std::uint64_t parentheses = 0;
    std::uint64_t blanks = 0;
    std::uint64_t closers = 0;
    std::array<char, 64> last_window;

    for (Offset at = 0; at < end && begins < bounds.begins.data() + most_words; at += 64) {
        const char* window = text.data() + at;
        if (HWY_UNLIKELY(at + 64U > text.size())) {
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
