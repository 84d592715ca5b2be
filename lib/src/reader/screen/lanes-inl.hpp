// The third pass: one game of chess in each 64-bit lane, as bitboards, with selects in place of branches.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>

#include "games/chess/movegen.hpp"
#include "reader/screen/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using D = hn::ScalableTag<std::uint64_t>;
using V = hn::Vec<D>;
using M = hn::Mask<D>;
constexpr std::size_t lanes = hn::MaxLanes(D{});

constexpr std::uint64_t file_a = 0x0101010101010101;
constexpr std::uint64_t file_h = file_a << 7U;

HWY_INLINE V all(std::uint64_t bits) {
    return hn::Set(D{}, bits);
}
HWY_INLINE M is_empty(V set) {
    return hn::Eq(set, hn::Zero(D{}));
}
HWY_INLINE M has(V bits, std::uint64_t bit) {
    return hn::TestBit(bits, all(bit));
}
HWY_INLINE bool in_any_lane(M holds) {
    return !hn::AllFalse(D{}, holds);
}
HWY_INLINE V without(V set, V others) {
    return hn::AndNot(others, set);
}
HWY_INLINE V only_if(M holds, V set) {
    return hn::IfThenElseZero(holds, set);
}
HWY_INLINE V unless(M holds, V set) {
    return hn::IfThenZeroElse(holds, set);
}
HWY_INLINE V lowest(V set) {
    return set & (hn::Zero(D{}) - set);
}

/// Every square if the bit is set, else none.
template <int bit>
HWY_INLINE V spread(V bits) {
    return hn::Zero(D{}) - (hn::ShiftRight<bit>(bits) & all(1));
}

/// So many ranks ahead, as the side sees it.
template <bool white, int ranks = 1>
HWY_INLINE V ahead(V set) {
    return white ? hn::ShiftLeft<8 * ranks>(set) : hn::ShiftRight<8 * ranks>(set);
}

/// A square, with the four lines through it.
struct Cross {
    V square;
    V file;
    V rank;
    V rising;
    V falling;
};

/// How far `a` exceeds `b`, or 0. Both are below 256.
HWY_INLINE V excess(V a, V b) {
    const hn::Repartition<std::uint8_t, D> bytes;
    return hn::BitCast(D{}, hn::SaturatedSub(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}

HWY_INLINE Cross cross_at(V number) {
    const V file = number & all(7);
    const V up = number & all(56);
    const V east = hn::ShiftLeft<3>(file);
    const V west = east ^ all(56);
    return {all(1) << number, all(file_a) << file, all(0xFF) << up,
            (all(0x8040201008040201) >> excess(east, up)) << excess(up, east),
            (all(0x0102040810204080) >> excess(west, up)) << excess(up, west)};
}

HWY_INLINE Cross either(M first, const Cross& a, const Cross& b) {
    return {hn::IfThenElse(first, a.square, b.square), hn::IfThenElse(first, a.file, b.file),
            hn::IfThenElse(first, a.rank, b.rank), hn::IfThenElse(first, a.rising, b.rising),
            hn::IfThenElse(first, a.falling, b.falling)};
}

/// The squares between the cross's own and another on one of its lines; none for a knight's leap.
HWY_INLINE V between(const Cross& to, V from) {
    const V line = unless(is_empty(to.file & from), to.file) | unless(is_empty(to.rank & from), to.rank) |
                   unless(is_empty(to.rising & from), to.rising) | unless(is_empty(to.falling & from), to.falling);
    return without(line & ((to.square - all(1)) ^ (from - all(1))), to.square | from);
}

/// Not empty where one of `enemies` attacks the square. `white` is the side that it belongs to.
template <bool white>
HWY_INLINE V danger(const Cross& at, const Men<V>& men, V enemies, V occupied) {
    const V lower = at.square - all(1);
    const V higher = without(occupied, lower | at.square);
    V near = hn::Zero(D{});
    V far = hn::Zero(D{});
    // Upwards the nearest man is the lowest bit. Downwards he is a slider if the sliders make the larger number.
    const auto look = [&](V line, V sliders) HWY_ATTR {
        near = near | (lowest(line & higher) & sliders);
        far = far | ((without(occupied, sliders) & line & lower) - (sliders & line & lower));
    };
    const V sliders = without(enemies, men.leaping);
    look(at.file, sliders & men.straight);
    look(at.rank, sliders & men.straight);
    look(at.rising, sliders & men.diagonal);
    look(at.falling, sliders & men.diagonal);

    const V beside =
        without(hn::ShiftRight<1>(at.square), all(file_h)) | without(hn::ShiftLeft<1>(at.square), all(file_a));
    const V two_aside = without(hn::ShiftRight<2>(at.square), all(file_h | file_h >> 1U)) |
                        without(hn::ShiftLeft<2>(at.square), all(file_a | file_a << 1U));
    const V leaps = ahead<true, 2>(beside) | ahead<false, 2>(beside) | ahead<true>(two_aside) | ahead<false>(two_aside);
    const V steps = beside | ahead<true>(beside | at.square) | ahead<false>(beside | at.square);
    const V leapers = men.leaping & (without(leaps, men.diagonal) | (steps & men.diagonal));
    const V pawns = without(ahead<white>(beside), men.diagonal | men.straight | men.leaping);
    return near | hn::ShiftRight<63>(far) | ((leapers | pawns) & enemies);
}

/// The position in each lane.
class Boards {
public:
    HWY_INLINE Boards() { start(hn::Eq(all(0), all(0))); }

    HWY_INLINE void start(M fresh) {
        const auto set = [&](V& field, std::uint64_t value)
                             HWY_ATTR { field = hn::IfThenElse(fresh, all(value), field); };
        constexpr std::uint64_t back_ranks = 0x0100000000000001;
        set(men_.diagonal, 0x3C * back_ranks);
        set(men_.straight, 0x99 * back_ranks);
        set(men_.leaping, 0x52 * back_ranks);
        set(sides_[0], 0xFFFF);
        set(sides_[1], 0xFFFFULL << 48U);
        set(unmoved_, 0x91 * back_ranks);
        set(en_passant_, 0);
        set(quiet_plies_, 0);
        kings_[0] = either(fresh, cross_at(all(4)), kings_[0]);
        kings_[1] = either(fresh, cross_at(all(60)), kings_[1]);
    }

    /// Plays one row. A lane in which that fails plays nonsense until its next game.
    template <bool white>
    HWY_INLINE void play(std::uint64_t* row) {
        V& us = sides_[white ? 0 : 1];
        V& them = sides_[white ? 1 : 0];
        Cross& king = kings_[white ? 0 : 1];
        const V bits = hn::LoadU(D{}, row + lanes);
        const Cross to = cross_at(hn::ShiftRight<meaning::square_at>(bits) & all(63));
        const M by_pawn = has(bits, meaning::by_pawn);
        const M pawn_takes = has(bits, meaning::pawn_takes);
        const V passing = only_if(pawn_takes, to.square & en_passant_);
        const V victim = (to.square & them) | ahead<!white>(passing);
        const M quiet = is_empty(victim);

        V faults = (to.square & us) | only_if(hn::And(by_pawn, hn::Not(hn::Xor(pawn_takes, quiet))), all(1));
        faults = faults | only_if(quiet, bits & all(meaning::claims_capture));
        const V from = origin<white>(hn::LoadU(D{}, row), bits, to, victim, faults);
        V left = from | to.square | victim;
        V rook = hn::Zero(D{});
        if (const M castles = has(bits, meaning::castles); HWY_UNLIKELY(in_any_lane(castles))) {
            faults = faults | only_if(castles, castling_faults<white>(bits));
            const M kingside = hn::Eq(to.square, all(white ? 0x40 : 0x40ULL << 56U));
            left = left | only_if(castles,
                                  hn::IfThenElse(kingside, hn::ShiftLeft<1>(to.square), hn::ShiftRight<2>(to.square)));
            rook =
                only_if(castles, hn::IfThenElse(kingside, hn::ShiftRight<1>(to.square), hn::ShiftLeft<1>(to.square)));
        }

        men_.diagonal = without(men_.diagonal, left) | (to.square & spread<meaning::lander_at>(bits));
        men_.straight = without(men_.straight, left) | (to.square & spread<meaning::lander_at + 1>(bits)) | rook;
        men_.leaping = without(men_.leaping, left) | (to.square & spread<meaning::lander_at + 2>(bits));
        us = without(us, left) | to.square | rook;
        them = without(them, left);
        king = either(has(bits, meaning::by_king), to, king);
        unmoved_ = without(unmoved_, left);
        en_passant_ = only_if(hn::And(by_pawn, hn::Eq(ahead<white, 2>(from), to.square)), ahead<white>(from));
        quiet_plies_ = only_if(hn::AndNot(by_pawn, quiet), quiet_plies_ + all(1));

        faults = faults | danger<white>(king, men_, them, us | them);
        const M no_check = is_empty(danger<!white>(kings_[white ? 1 : 0], men_, us, us | them));
        faults = faults | only_if(no_check, bits & all(meaning::claims_check));

        constexpr games::MoveCode en_passant_kind = pack(
            games::chess::Move{.promotion = games::chess::Role::pawn, .kind = games::chess::Move::Kind::en_passant});
        const V found = unless(is_empty(faults), all(meaning::failed)) |
                        unless(is_empty(passing), all(en_passant_kind)) | unless(quiet, sign(games::sign::capture)) |
                        unless(no_check, sign(games::sign::check)) |
                        only_if(may_be_drawn(bits, quiet), sign(games::sign::drawish));
        const M unsaid = hn::Or(hn::Xor(hn::Not(quiet), has(bits, meaning::claims_capture)),
                                hn::Xor(hn::Not(no_check), has(bits, meaning::claims_check)));
        const V spent = all(meaning::opens_game | meaning::closes_game | meaning::castles) |
                        only_if(unsaid, all(meaning::verbatim));
        hn::StoreU(from, D{}, row);
        hn::StoreU(without(bits, spent) | found, D{}, row + lanes);
    }

    HWY_INLINE void note_last_positions(M ended, std::span<std::vector<LastPosition>, most_lanes> lasts) const {
        std::array<std::array<std::uint64_t, lanes>, 6> sets;
        hn::StoreU(men_.diagonal, D{}, sets[0].data());
        hn::StoreU(men_.straight, D{}, sets[1].data());
        hn::StoreU(men_.leaping, D{}, sets[2].data());
        hn::StoreU(sides_[0], D{}, sets[3].data());
        hn::StoreU(sides_[1], D{}, sets[4].data());
        hn::StoreU(en_passant_, D{}, sets[5].data());
        std::uint64_t bits = 0;
        hn::StoreMaskBits(D{}, ended, reinterpret_cast<std::uint8_t*>(&bits));
        for (; bits != 0; bits &= bits - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(bits));
            lasts[lane].push_back(
                {{sets[0][lane], sets[1][lane], sets[2][lane]}, {sets[3][lane], sets[4][lane]}, sets[5][lane]});
        }
    }

private:
    HWY_INLINE static V sign(games::Signs signs) { return all(meaning::Bits{signs} << meaning::signs_at); }

    /// The one man that the move can mean. Three that all aim at the square are left to the reader.
    template <bool white>
    HWY_INLINE V origin(V origins, V bits, const Cross& to, V victim, V& faults) const {
        const V others = (men_.diagonal ^ spread<meaning::mover_at>(bits)) |
                         (men_.straight ^ spread<meaning::mover_at + 1>(bits)) |
                         (men_.leaping ^ spread<meaning::mover_at + 2>(bits));
        const V aimed = without(origins & sides_[white ? 0 : 1], others);
        const V occupied = sides_[0] | sides_[1];
        V first = lowest(aimed);
        V second = lowest(aimed ^ first);
        faults = faults | (aimed ^ first ^ second);
        first = only_if(is_empty(between(to, first) & occupied), first);
        second = only_if(is_empty(between(to, second) & occupied), second);
        if (const M both = hn::Not(hn::Or(is_empty(first), is_empty(second))); HWY_UNLIKELY(in_any_lane(both))) {
            const auto unless_pinned = [&](V man) HWY_ATTR {
                const V threat = danger<white>(kings_[white ? 0 : 1], men_, without(sides_[white ? 1 : 0], victim),
                                               (occupied ^ man) | to.square);
                return unless(hn::AndNot(is_empty(threat), both), man);
            };
            first = unless_pinned(first);
            second = unless_pinned(second);
        }
        faults = faults | unless(hn::Xor(is_empty(first), is_empty(second)), all(1));
        return first | second;
    }

    /// The king's landing is tested as that of any move is.
    template <bool white>
    HWY_INLINE V castling_faults(V bits) const {
        constexpr unsigned home = white ? 0 : 56;
        const V landing = hn::ShiftRight<meaning::square_at>(bits) & all(63);
        const M kingside = hn::Eq(landing, all(home + 6));
        const V them = sides_[white ? 1 : 0];
        const V occupied = sides_[0] | sides_[1];
        const V needed = hn::IfThenElse(kingside, all(0x90ULL << home), all(0x11ULL << home));
        const V way = hn::IfThenElse(kingside, all(0x60ULL << home), all(0x0EULL << home));
        const Cross passed = cross_at(hn::IfThenElse(kingside, all(home + 5), all(home + 3)));
        return without(needed, unmoved_) | (way & occupied) | danger<white>(passed, men_, them, occupied) |
               danger<white>(kings_[white ? 0 : 1], men_, them, occupied);
    }

    /// As games::chess::draw_sign().
    HWY_INLINE M may_be_drawn(V bits, M quiet) const {
        const V pawns = without(sides_[0] | sides_[1], men_.diagonal | men_.straight | men_.leaping);
        const M weak = is_empty(pawns | without(men_.straight, men_.leaping));
        const M changed = hn::Or(hn::Not(quiet), hn::TestBit(bits, sign(games::sign::promotion)));
        static_assert(std::has_single_bit(unsigned{games::chess::shortest_fivefold_repetition}));
        const M long_quiet =
            hn::Not(is_empty(without(quiet_plies_, all(games::chess::shortest_fivefold_repetition - 1))));
        return hn::Or(long_quiet, hn::And(weak, changed));
    }

    Men<V> men_{};
    V sides_[2]{};
    Cross kings_[2]{};
    V unmoved_{};  ///< the kings and rooks that may still castle
    V en_passant_{};
    V quiet_plies_{};
};

template <bool white>
HWY_INLINE void play_row(Boards& boards, std::uint64_t* row, std::span<std::vector<LastPosition>, most_lanes> lasts) {
    const V bits = hn::LoadU(D{}, row + lanes);
    if (const M fresh = has(bits, meaning::opens_game); white && HWY_UNLIKELY(in_any_lane(fresh))) boards.start(fresh);
    boards.play<white>(row);
    if (const M ended = has(bits, meaning::closes_game); HWY_UNLIKELY(in_any_lane(ended)))
        boards.note_last_positions(ended, lasts);
}

inline void play_lanes(std::uint64_t* grid, std::size_t rows, std::span<std::vector<LastPosition>, most_lanes> lasts) {
    Boards boards;
    for (std::size_t row = 0; row < rows; row += 2) {
        play_row<true>(boards, grid + 2 * lanes * row, lasts);
        play_row<false>(boards, grid + 2 * lanes * (row + 1), lasts);
    }
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
