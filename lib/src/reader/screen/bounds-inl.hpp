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
    alignas(64) static constexpr auto by_low_bits = [] {
        std::array<std::uint8_t, 64> table{1};  // no entry is its own index, so the others match nothing
        ((table[wanted & 15] = wanted), ...);
        for (std::size_t at = 16; at < table.size(); ++at) table[at] = table[at % 16];
        return table;
    }();
    const hn::ScalableTag<std::uint8_t> d;
    std::uint64_t mask = 0;
#pragma GCC unroll 2
    for (std::size_t at = 0; at < 64; at += hn::Lanes(d)) {
        const auto block = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(bytes) + at);
        const auto sought = sizeof...(wanted) == 1 ? hn::Set(d, static_cast<std::uint8_t>((wanted | ...)))
                                                   : hn::TableLookupBytesOr0(hn::Load(d, by_low_bits.data()), block);
        std::uint64_t bits = 0;
        hn::StoreMaskBits(d, hn::Eq(block, sought), reinterpret_cast<std::uint8_t*>(&bits));
        mask |= bits << at;
    }
    return mask;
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
    // Between long comments there are few words.
    if (constexpr int few = 8; std::popcount(bits) <= few) {
        Offset* const end = out + std::popcount(bits);
#pragma GCC unroll 8
        for (int index = 0; index < few; ++index, bits &= bits - 1)
            out[index] = static_cast<Offset>(at + _tzcnt_u64(bits));
        return end;
    }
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
    // Each is 1 if the last byte of the window before was of its kind.
    std::uint64_t was_comment = 0;
    std::uint64_t was_letter = 0;
    std::uint64_t was_joiner = 0;
    std::uint64_t was_dot = 0;
    std::uint64_t was_blank = 0;
    std::uint64_t was_closer = 0;
    std::array<char, 64> last_window;

    for (Offset at = 0; at < end && begins < bounds.begins.data() + most_words; at += 64) {
        const char* window = text.data() + at;
        if (HWY_UNLIKELY(at + 64U > text.size())) {
            last_window.fill(' ');
            text.copy(last_window.data(), last_window.size(), at);
            window = last_window.data();
        }
        const auto after = [](std::uint64_t& was, std::uint64_t now) {
            return 2 * now + std::exchange(was, now >> 63U);
        };
        const std::uint64_t openers = where<'{'>(window);
        const std::uint64_t closers = where<'}'>(window);
        // From each opener up to its closer, as long as the two take turns.
        const std::uint64_t comments = closers - openers - was_comment;
        const std::uint64_t in_comments = after(was_comment, comments);
        const std::uint64_t blanks = where<' ', '\t', '\n', '\r'>(window);
        const std::uint64_t letters = ~(blanks | closers | comments);
        const std::uint64_t joiners = letters & ~where<'(', ')'>(window);
        const std::uint64_t dots = where<'.'>(window);
        // A word also ends after its last dot, as in `12.Nf3`.
        const std::uint64_t goes_on = joiners & after(was_joiner, joiners) & (dots | ~after(was_dot, dots));
        const std::uint64_t word_ends =
            (after(was_letter, letters) & ~goes_on) | (lists_comments ? after(was_closer, closers) : 0);
        begins = list_bits((letters & ~goes_on) | (lists_comments ? openers : 0), at, begins);
        const std::uint64_t stops = where<'[', '\0'>(window) & letters;
        const std::uint64_t doubts =
            (closers & ~in_comments) | ((openers | (where<'%'>(window) & after(was_blank, blanks))) & in_comments);
        if (HWY_UNLIKELY((doubts | stops) != 0)) {
            if ((doubts & (stops - 1) & ~stops) != 0) return 0;
            ends = list_bits(word_ends & (stops ^ (stops - 1)), at, ends);
            break;
        }
        ends = list_bits(word_ends, at, ends);
    }
    return std::min(static_cast<std::size_t>(ends - bounds.ends.data()), most_words);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
