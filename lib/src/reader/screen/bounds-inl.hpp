// The first pass: vector masks show where the words of a movetext are.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <bit>

#include "reader/screen/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

using Bytes = hn::ScalableTag<std::uint8_t>;

/// Which bytes of a vector are one of these. Several must differ in their low four bits.
template <char... wanted>
HWY_INLINE hn::Mask<Bytes> among(hn::Vec<Bytes> bytes) {
    alignas(64) static constexpr auto by_low_bits = [] {
        std::array<std::uint8_t, 64> table{1};  // no entry is its own index, so the others match nothing
        ((table[wanted & 15] = wanted), ...);
        for (std::size_t at = 16; at < table.size(); ++at) table[at] = table[at % 16];
        return table;
    }();
    return hn::Eq(bytes, sizeof...(wanted) == 1
                             ? hn::Set(Bytes{}, static_cast<std::uint8_t>((wanted | ...)))
                             : hn::TableLookupBytesOr0(hn::Load(Bytes{}, by_low_bits.data()), bytes));
}

/// 64 bytes of text.
class Window {
public:
    HWY_INLINE explicit Window(const char* text) {
#pragma GCC unroll 2
        for (std::size_t part = 0; part < vectors; ++part)
            parts_[part] = hn::LoadU(Bytes{}, reinterpret_cast<const std::uint8_t*>(text) + part * 64 / vectors);
    }

    /// A bit for each byte that is one of these.
    template <char... wanted>
    HWY_INLINE std::uint64_t where() const {
        std::uint64_t mask = 0;
#pragma GCC unroll 2
        for (std::size_t part = 0; part < vectors; ++part) {
            std::uint64_t bits = 0;
            hn::StoreMaskBits(Bytes{}, among<wanted...>(parts_[part]), reinterpret_cast<std::uint8_t*>(&bits));
            mask |= bits << part * 64 / vectors;
        }
        return mask;
    }

    /// The same, straight into memory.
    template <char... wanted>
    HWY_INLINE void mark(std::uint64_t& mask) const {
#pragma GCC unroll 2
        for (std::size_t part = 0; part < vectors; ++part) {
            hn::StoreMaskBits(Bytes{}, among<wanted...>(parts_[part]),
                              reinterpret_cast<std::uint8_t*>(&mask) + part * 8 / vectors);
        }
    }

private:
    static constexpr std::size_t vectors = 64 / hn::MaxLanes(Bytes{});
    hn::Vec<Bytes> parts_[vectors];
};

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

/// Gives the number of windows up to the next game. What is past the text counts as blanks.
HWY_INLINE std::size_t find_kinds(std::string_view text, Kinds& kinds) {
    kinds.comments[0] = kinds.closers[0] = kinds.dots[0] = kinds.parentheses[0] = 0;
    kinds.blanks[0] = ~std::uint64_t{0};
    std::uint64_t in_comment = 0;
    const auto goes_on_past = [&](const char* bytes, std::size_t at) HWY_ATTR {
        const Window window{bytes};
        const std::uint64_t openers = kinds.openers[at] = window.where<'{'>();
        const std::uint64_t closers = kinds.closers[at] = window.where<'}'>();
        const std::uint64_t comments = kinds.comments[at] = closers - openers - in_comment;
        in_comment = comments >> 63U;
        window.mark<' ', '\t', '\n', '\r'>(kinds.blanks[at]);
        window.mark<'.'>(kinds.dots[at]);
        window.mark<'(', ')'>(kinds.parentheses[at]);
        window.mark<'%'>(kinds.percents[at]);
        const std::uint64_t stops = window.where<'[', '\0'>() & ~comments;
        if (HWY_LIKELY(stops == 0)) return true;
        // The rest becomes one word, which never ends.
        const std::uint64_t before = (stops - 1) & ~stops;
        kinds.comments[at] = comments & before;
        kinds.openers[at] = openers & before;
        kinds.closers[at] = closers & before;
        kinds.blanks[at] = window.where<' ', '\t', '\n', '\r'>() & before;
        kinds.dots[at] = window.where<'.'>() & before;
        kinds.parentheses[at] = window.where<'(', ')'>() & before;
        return false;
    };
    constexpr std::size_t most_windows = syntax::brace_reach / 64 - 1;
    const std::size_t whole = std::min(text.size() / 64, most_windows);
    for (std::size_t at = 1; at <= whole; ++at) {
        if (!goes_on_past(text.data() + 64 * (at - 1), at)) return at;
    }
    if (whole == most_windows) return whole;
    std::array<char, 64> last;
    last.fill(' ');
    text.copy(last.data(), last.size(), 64 * whole);
    goes_on_past(last.data(), whole + 1);
    return whole + 1;
}

/// Joins the masks of a window in each lane. False if the grammar might end a comment elsewhere than at the next brace.
template <bool lists_comments>
HWY_INLINE bool mark_bounds(const Kinds& kinds, std::size_t windows, Mask& begins, Mask& ends) {
    V doubts = hn::Zero(D{});
    for (std::size_t at = 1; at <= windows; at += width) {
        const auto on = [&](const Mask& mask) HWY_ATTR { return hn::LoadU(D{}, &mask[at]); };
        const auto after = [&](const Mask& mask) HWY_ATTR {
            return (on(mask) + on(mask)) | hn::ShiftRight<63>(hn::LoadU(D{}, &mask[at - 1]));
        };
        const V gaps = on(kinds.blanks) | on(kinds.closers) | on(kinds.comments);
        const V after_gaps = after(kinds.blanks) | after(kinds.closers) | after(kinds.comments);
        // A word also ends after its last dot, as in `12.Nf3`.
        const V breaks = gaps | after_gaps | on(kinds.parentheses) | after(kinds.parentheses) |
                         without(after(kinds.dots), on(kinds.dots));
        const V none = hn::Zero(D{});
        hn::StoreU(without(breaks, gaps) | (lists_comments ? on(kinds.openers) : none), D{}, &begins[at]);
        hn::StoreU(without(breaks, after_gaps) | (lists_comments ? after(kinds.closers) : none), D{}, &ends[at]);
        const V strays = on(kinds.openers) | (on(kinds.percents) & after(kinds.blanks));
        doubts = doubts | only_if(hn::FirstN(D{}, windows + 1 - at),
                                  without(on(kinds.closers), after(kinds.comments)) | (strays & after(kinds.comments)));
    }
    return !in_any_lane(hn::Not(is_empty(doubts)));
}

/// Gives the number of words, which is 0 if there is any doubt about them.
template <bool lists_comments>
HWY_NOINLINE HWY_FLATTEN std::size_t find_bounds(std::string_view text, Scratch& scratch) {
    auto& [kinds, begin_bits, end_bits, bounds, words, orders] = scratch;
    const std::size_t windows = find_kinds(text, kinds);
    if (!mark_bounds<lists_comments>(kinds, windows, begin_bits, end_bits)) return 0;
    Offset* begins = bounds.begins.data();
    Offset* ends = bounds.ends.data();
    for (std::size_t at = 0; at < windows && begins < bounds.begins.data() + most_words; ++at) {
        begins = list_bits(begin_bits[at + 1], static_cast<Offset>(64 * at), begins);
        ends = list_bits(end_bits[at + 1], static_cast<Offset>(64 * at), ends);
    }
    return std::min(static_cast<std::size_t>(ends - bounds.ends.data()), most_words);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
