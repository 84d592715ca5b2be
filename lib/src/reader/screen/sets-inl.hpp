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
    return hn::Ne(one & other, hn::Zero(D{}));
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
/// Of a set of one square.
HWY_INLINE V number_of(V square) {
    return hn::PopulationCount(square - all(1)) & all(63);
}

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

/// The line of the cross that has this square, if any has.
HWY_INLINE V line_to(const Cross& at, V square) {
    return either(meet(at.file, square), at.file,
                  either(meet(at.rank, square), at.rank, either(meet(at.rising, square), at.rising, at.falling)));
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
