// Sets of squares, one in each 64-bit lane. kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using D = hn::ScalableTag<std::uint64_t>;
using V = hn::Vec<D>;
using M = hn::Mask<D>;
constexpr std::size_t width = hn::MaxLanes(D{});

constexpr std::uint64_t file_a = 0x0101010101010101;

// Highway's own work on 32-bit lanes, into which the compiler cannot fold a mask of 64-bit ones.
HWY_INLINE V operator&(V one, V other) {
    return V{one.raw & other.raw};
}
HWY_INLINE V operator|(V one, V other) {
    return V{one.raw | other.raw};
}
HWY_INLINE V operator^(V one, V other) {
    return V{one.raw ^ other.raw};
}
HWY_INLINE V operator~(V set) {
    return V{~set.raw};
}

HWY_INLINE V all(std::uint64_t bits) {
    return hn::Set(D{}, bits);
}
HWY_INLINE M is_empty(V set) {
    return hn::Eq(set, hn::Zero(D{}));
}
HWY_INLINE M meet(V one, V other) {
#if HWY_TARGET == HWY_AVX2
    return hn::Not(is_empty(one & other));
#else
    return M{_mm512_test_epi64_mask(one.raw, other.raw)};
#endif
}
HWY_INLINE M has(V bits, std::uint64_t bit) {
    return hn::TestBit(bits, all(bit));
}
HWY_INLINE bool in_any_lane(M holds) {
    return !hn::AllFalse(D{}, holds);
}
HWY_INLINE std::uint64_t lanes_where(M holds) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(D{}, holds, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}
HWY_INLINE V without(V set, V others) {
    return set & ~others;
}
HWY_INLINE V only_if(M holds, V set) {
    return hn::IfThenElseZero(holds, set);
}
HWY_INLINE V unless(M holds, V set) {
    return hn::IfThenZeroElse(holds, set);
}
HWY_INLINE V either(M first, V one, V other) {
    return hn::IfThenElse(first, one, other);
}
HWY_INLINE V lowest(V set) {
    return set & (hn::Zero(D{}) - set);
}
HWY_INLINE M several(V set) {
    return meet(set, set - all(1));
}

#if HWY_TARGET == HWY_AVX2

/// Of a set of one square.
HWY_INLINE V number_of(V square) {
    const hn::Repartition<std::uint8_t, D> bytes;
    return hn::SumsOf8(hn::PopulationCount(hn::BitCast(bytes, square - all(1)))) & all(63);
}

/// The nearest of the `men` on each of a file and two diagonals, and on a rank, all of which lie below one square.
HWY_INLINE V highest_on(V men, V file, V rising, V falling, V rank) {
    const auto mirrored = [](V set) HWY_ATTR {
        alignas(16) static constexpr std::uint8_t order[] = {7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8};
        return hn::BitCast(D{}, hn::TableLookupBytes(set, hn::LoadDup128(hn::Repartition<std::uint8_t, D>{}, order)));
    };
    V hidden = hn::ShiftRight<1>(men & rank);
    hidden = hidden | hn::ShiftRight<1>(hidden);
    hidden = hidden | hn::ShiftRight<2>(hidden);
    hidden = hidden | hn::ShiftRight<4>(hidden);
    return without(men & rank, hidden) |
           mirrored(lowest(mirrored(men & file)) | lowest(mirrored(men & rising)) | lowest(mirrored(men & falling)));
}

#else

/// Every processor with AVX-512 has this instruction, which Highway does not offer yet.
HWY_INLINE V leading_zeros(V set) {
    asm("vplzcntq %1, %0" : "=v"(set.raw) : "v"(set.raw));
    return set;
}
HWY_INLINE V number_of(V square) {
    return without(all(63), leading_zeros(square));
}
HWY_INLINE V highest_on(V men, V file, V rising, V falling, V rank) {
    const auto highest = [&](V line) HWY_ATTR { return all(1ULL << 63U) >> leading_zeros(men & line); };
    return highest(file) | highest(rising) | highest(falling) | highest(rank);
}

#endif

/// So many ranks ahead, as the side sees it.
template <bool white, int ranks = 1>
HWY_INLINE V ahead(V set) {
    return white ? hn::ShiftLeft<8 * ranks>(set) : hn::ShiftRight<8 * ranks>(set);
}

/// A square, with the four lines through it, and the squares that are a king's step or a knight's leap away.
struct Cross {
    V square;
    V file;
    V rank;
    V rising;
    V falling;
    V near;
};

/// Shifts up by `up` and down by `down`, losing no more than their difference would. Both are below 256.
HWY_INLINE V shifted(std::uint64_t set, V up, V down) {
    const hn::Repartition<std::uint8_t, D> bytes;
    const auto excess = [&](V a, V b) HWY_ATTR {
        return hn::BitCast(D{}, hn::SaturatedSub(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
    };
    return (all(set) >> excess(down, up)) << excess(up, down);
}

HWY_INLINE Cross cross_at(V number) {
    constexpr std::uint64_t near_c3 = 0x0A1F0A1F0A;
    const V file = number & all(7);
    const V up = number & all(56);
    const V east = hn::ShiftLeft<3>(file);
    return {all(1) << number,
            all(file_a) << file,
            all(0xFF) << up,
            shifted(0x8040201008040201, up, east),
            shifted(0x0102040810204080, up, east ^ all(56)),
            shifted(near_c3, number, all(18)) & either(has(number, 4), all(0xFC * file_a), all(0x3F * file_a))};
}

HWY_INLINE Cross either(M first, const Cross& a, const Cross& b) {
    return {either(first, a.square, b.square), either(first, a.file, b.file),       either(first, a.rank, b.rank),
            either(first, a.rising, b.rising), either(first, a.falling, b.falling), either(first, a.near, b.near)};
}

/// The squares whose numbers lie between those of two.
HWY_INLINE V span_of(V one, V other) {
    return without((one - all(1)) ^ (other - all(1)), one | other);
}

/// The squares that no man hides from the cross: the nearest man each way, and all that are off its lines.
HWY_INLINE V in_sight(const Cross& at, V occupied) {
    const V below = occupied & (at.square - all(1));
    const V above = without(occupied ^ below, at.square);
    return lowest(above & at.file) | lowest(above & at.rank) | lowest(above & at.rising) | lowest(above & at.falling) |
           highest_on(below, at.file, at.rising, at.falling, at.rank) | ~(at.file | at.rank | at.rising | at.falling);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
