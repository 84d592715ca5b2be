// The third pass: one game of chess in each 64-bit lane, as bitboards, with selects in place of branches.
// kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>
#include <bit>

#include "games/chess/movegen.hpp"
#include "reader/screen/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

/// Not empty where one of `enemies` attacks the square. `white` is the side that it belongs to.
template <bool white>
HWY_INLINE V danger(const Cross& at, const Board<V>& men, V enemies, V occupied) {
    const V lower = at.square - all(1);
    const V next = at.square + at.square;
    V near = hn::Zero(D{});
    V far = hn::Zero(D{});
    // Upwards a borrow runs to the nearest other man. Downwards a slider is nearest if they make the larger number.
    const auto look = [&](V line, V sliders, V others) HWY_ATTR {
        near = near | (((others & line) - next) & (sliders & line));
        far = far | ((others & line & lower) - (sliders & line & lower));
    };
    const V rooks = without(enemies, men[leaping]) & men[straight];
    const V bishops = without(enemies, men[leaping]) & men[diagonal];
    look(at.file, rooks, occupied ^ rooks);
    look(at.rank, rooks, occupied ^ rooks);
    look(at.rising, bishops, occupied ^ bishops);
    look(at.falling, bishops, occupied ^ bishops);

    const V slants = at.rising | at.falling;
    const V leapers = without(men[leaping], men[diagonal] ^ (slants | at.file | at.rank));
    const V pawns =
        without(white ? without(slants, lower) : slants & lower, men[diagonal] | men[straight] | men[leaping]);
    return near | hn::ShiftRight<63>(far) | ((leapers | pawns) & enemies & at.near);
}

/// The position in each lane. Unless it `spells`, it finds only what the verdict needs: no hints, and a check only
/// where one is claimed.
template <bool spells>
class Boards {
public:
    HWY_INLINE Boards(Board<std::uint64_t>* slots, std::vector<Snapshot>* snapshots)
        : slots_{slots}, snapshots_{snapshots} {}

    /// Plays one row. A lane that has no move there, or whose move fails, plays nonsense until it loads a position.
    template <bool white>
    HWY_INLINE void play(Cell* cells, std::size_t row) {
        const V bits = hn::LoadU(D{}, cells);
        if (HWY_UNLIKELY(in_any_lane(meet(bits, all(cell::loads | cell::saves))))) follow_orders(bits, cells);
        const V found = only_if(has(bits, cell::is_move), make_move<white>(bits));
        so_far_ = so_far_ | found;
        const V may_mate = hn::ShiftLeft<std::countr_zero(cell::ends_line / cell::of(games::sign::check))>(found);
        const M wanted = meet(
            bits, all(cell::ends_game | cell::of(games::sign::mate)) | (may_mate & all(spells ? cell::ends_line : 0)));
        if (HWY_UNLIKELY(in_any_lane(wanted))) {
            take_snapshots(wanted, cells, row);
            so_far_ = unless(has(bits, cell::ends_game), so_far_);
        }
        hn::StoreU(found, D{}, cells);
    }

private:
    using Spilt = Board<std::array<std::uint64_t, width>>;

    HWY_INLINE void spill(Spilt& spilt) const {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < parts; ++part) hn::StoreU(men_[part], D{}, spilt[part].data());
    }

    HWY_INLINE static void copy_lane(const Spilt& spilt, std::size_t lane, Board<std::uint64_t>& board) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < parts; ++part) board[part] = spilt[part][lane];
    }

    HWY_INLINE void follow_orders(V bits, const Cell* cells) {
        if (std::uint64_t saving = lanes_where(has(bits, cell::saves)); saving != 0) {
            Spilt spilt;
            for (spill(spilt); saving != 0; saving &= saving - 1)
                copy_lane(spilt, std::countr_zero(saving), slots_[cells[std::countr_zero(saving)] >> cell::slot_at]);
        }
        for (std::uint64_t loading = lanes_where(has(bits, cell::loads)); loading != 0; loading &= loading - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(loading));
            const M here = hn::Eq(hn::Iota(D{}, 0), all(lane));
            const Board<std::uint64_t>& board = slots_[cells[lane] >> cell::slot_at];
#pragma GCC unroll 8
            for (std::size_t part = 0; part < parts; ++part) men_[part] = either(here, all(board[part]), men_[part]);
        }
        const V kings = men_[diagonal] & men_[leaping];
        kings_[0] = cross_at(number_of(kings & men_[white_men]));
        kings_[1] = cross_at(number_of(kings & men_[black_men]));
    }

    HWY_INLINE void take_snapshots(M wanted, const Cell* cells, std::size_t row) const {
        Spilt spilt;
        spill(spilt);
        std::array<Cell, width> so_far;
        hn::StoreU(so_far_, D{}, so_far.data());
        for (std::uint64_t left = lanes_where(wanted); left != 0; left &= left - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(left));
            Snapshot snapshot{.written = cells[lane], .so_far = so_far[lane], .row = row};
            copy_lane(spilt, lane, snapshot.board);
            snapshots_[lane].push_back(snapshot);
        }
    }

    /// Gives the cell that takes the move's place.
    template <bool white>
    HWY_INLINE V make_move(V bits) {
        using games::chess::Move;
        V& us = men_[white ? white_men : black_men];
        V& them = men_[white ? black_men : white_men];
        Cross& king = kings_[white ? 0 : 1];
        const M castles = has(bits, cell::castles);
        const V landing = hn::ShiftRight<cell::to_at>(bits) & all(63);
        const Cross to = cross_at(white ? landing : landing | only_if(castles, all(56)));
        const M by_piece = meet(bits, all(Cell{7} << cell::mover_at));
        const M pawn_takes = has(bits, cell::pawn_takes);
        const V passing = only_if(pawn_takes, to.square & men_[en_passant]);
        const V victim = (to.square & them) | ahead<!white>(passing);
        const M quiet = is_empty(victim);

        V hints = hn::Zero(D{});
        V faults = (to.square & us) | unless(hn::Or(by_piece, hn::Xor(pawn_takes, quiet)), all(1));
        const V reach = reach_of<white>(bits, to) & in_sight(to, us | them);
        V from = origin<white>(bits, to, reach, victim, faults, hints);
        V code = without(bits, all(63));
        V left = from | to.square | victim;
        V rook = hn::Zero(D{});
        if (HWY_UNLIKELY(in_any_lane(castles))) {
            const M kingside = has(landing, 4);
            const V lower = king.square - all(1);
            const V partner = men_[castling] & us & either(kingside, ~lower, lower);
            rook = only_if(castles, either(kingside, hn::ShiftRight<1>(to.square), hn::ShiftLeft<1>(to.square)));
            from = either(castles, king.square, from);
            left = either(castles, from | partner, left);
            faults = either(castles, castling_faults<white>(castles, partner, to.square, rook), faults);
            code = either(castles,
                          without(code, all(63 << cell::to_at)) | hn::ShiftLeft<cell::to_at>(number_of(partner)), code);
        }

        const auto put = [&](Part part) HWY_ATTR {
            return without(men_[part], left) | only_if(has(bits, Cell{1} << (cell::lander_at + part)), to.square);
        };
        men_[diagonal] = put(diagonal);
        men_[straight] = put(straight) | rook;
        men_[leaping] = put(leaping);
        us = without(us, left) | to.square | rook;
        them = without(them, left);
        const M by_king = hn::And(moves_as(bits, diagonal), moves_as(bits, leaping));
        king = either(by_king, to, king);
        men_[castling] = without(men_[castling], left | only_if(by_king, all(white ? 0xFF : 0xFFULL << 56U)));
        men_[en_passant] = unless(by_piece, ahead<white>(from) & ahead<!white>(to.square));
        men_[quiet_plies] = only_if(hn::And(by_piece, quiet), men_[quiet_plies] + all(1));

        faults = faults | danger<white>(king, men_, them, us | them);
        const V aims = either(by_piece, reach, (to.rising | to.falling) & ahead<white>(to.rank));
        const M no_check = is_empty(checks<white>(bits, aims));
        const V signs =
            unless(quiet, all(cell::of(games::sign::capture))) | unless(no_check, all(cell::of(games::sign::check)));
        faults = faults | without(bits & all(cell::of(games::sign::capture | games::sign::check)), signs);

        constexpr Cell kept = cell::code | cell::of(games::sign::promotion) | cell::in_variation;
        constexpr games::MoveCode en_passant_kind =
            pack(Move{.promotion = games::chess::Role::pawn, .kind = Move::Kind::en_passant});
        const V made = (code & all(kept)) | signs;
        return made | number_of(from) | hints | unless(is_empty(passing), all(en_passant_kind)) |
               unless(is_empty(faults), all(cell::failed)) |
               only_if(may_be_drawn(made), all(cell::of(games::sign::drawish)));
    }

    /// Not empty where the move that was just made gives check. Nearly every one that is claimed comes from the man
    /// that moved, who `aims` at these squares.
    template <bool white>
    HWY_INLINE V checks(V bits, V aims) const {
        const Cross& king = kings_[white ? 1 : 0];
        if (!spells &&
            HWY_LIKELY(!in_any_lane(hn::AndNot(meet(aims, king.square), has(bits, cell::of(games::sign::check))))))
            return aims & king.square;
        return danger<!white>(king, men_, men_[white ? white_men : black_men], men_[white_men] | men_[black_men]);
    }

    HWY_INLINE static M moves_as(V bits, Part part) {
        return has(bits, Cell{1} << (cell::mover_at + part));
    }

    /// The squares from which the move's kind of man could come, on an empty board.
    template <bool white>
    HWY_INLINE static V reach_of(V bits, const Cross& to) {
        const V slants = to.rising | to.falling;
        const V lines =
            only_if(moves_as(bits, diagonal), slants) | only_if(moves_as(bits, straight), to.file | to.rank);
        const V leaps = to.near & either(moves_as(bits, diagonal), lines, ~(slants | to.file | to.rank));
        const V pushes = ahead<!white>(to.square) | ahead<!white, 2>(to.square & all(0xFFULL << (white ? 24U : 32U)));
        const V pawns = either(has(bits, cell::pawn_takes), slants & ahead<!white>(to.rank), pushes);
        return either(moves_as(bits, leaping), leaps, either(meet(bits, all(Cell{7} << cell::mover_at)), lines, pawns));
    }

    /// The one man within `reach` that the move can mean. Three that all aim at the square are left to the reader.
    template <bool white>
    HWY_INLINE V origin(V bits, const Cross& to, V reach, V victim, V& faults, V& hints) const {
        const auto alike = [&](Part part) HWY_ATTR { return men_[part] ^ unless(moves_as(bits, part), all(~0ULL)); };
        const V named = either(has(bits, cell::names_file), all(file_a) << (bits & all(7)), all(~0ULL)) &
                        either(has(bits, cell::names_rank), all(0xFF) << (bits & all(56)), all(~0ULL));
        V aimed = men_[white ? white_men : black_men] & alike(diagonal) & alike(straight) & alike(leaping) &
                  (spells ? reach : reach & named);

        // A man that is pinned is no rival. Few stand on a line that has both their king and an enemy to pin them.
        const Cross& king = kings_[white ? 0 : 1];
        const V enemies = without(men_[white ? black_men : white_men], victim);
        const auto armed = [&](V line, Part part) HWY_ATTR {
            return only_if(meet(line, without(enemies, men_[leaping]) & men_[part]), line);
        };
        M doubtful = several(aimed);
        if constexpr (spells) {
            faults = faults | only_if(several(aimed & (aimed - all(1))), all(1));
            doubtful = hn::And(doubtful, meet(aimed, armed(king.file, straight) | armed(king.rank, straight) |
                                                         armed(king.rising, diagonal) | armed(king.falling, diagonal)));
        }
        if (HWY_UNLIKELY(in_any_lane(doubtful))) {
            const auto if_pinned = [&](V man) HWY_ATTR {
                const V occupied = ((men_[white_men] | men_[black_men]) ^ man) | to.square;
                return only_if(hn::AndNot(is_empty(danger<white>(king, men_, enemies, occupied)), doubtful), man);
            };
            aimed = aimed ^ if_pinned(lowest(aimed)) ^ if_pinned(lowest(aimed ^ lowest(aimed)));
            if constexpr (!spells) faults = faults | (aimed & (aimed - all(1)));
        }
        const V from = spells ? aimed & named : aimed;
        faults = faults | only_if(is_empty(from), all(1));
        if constexpr (!spells) return from;
        faults = faults | (from & (from - all(1)));
        const V rival = aimed ^ from;
        const M same_file = meet(all(file_a) << (number_of(from) & all(7)), rival);
        hints = unless(is_empty(rival), either(same_file, all(Cell{games::hint::rank} << cell::hints_at),
                                               all(Cell{games::hint::file} << cell::hints_at)));
        return from;
    }

    /// The king's landing is tested as that of any move is.
    template <bool white>
    HWY_INLINE V castling_faults(M castles, V partner, V king_lands, V rook_lands) const {
        const V king = kings_[white ? 0 : 1].square;
        const V them = men_[white ? black_men : white_men];
        const V others = without(men_[white_men] | men_[black_men], king | partner);
        const V way = span_of(king, king_lands) | span_of(partner, rook_lands) | king_lands | rook_lands;
        V faults = only_if(is_empty(partner), all(1)) | (partner ^ lowest(partner)) | (way & others) |
                   danger<white>(kings_[white ? 0 : 1], men_, them, others);
        for (V passed = only_if(hn::And(castles, is_empty(faults)), span_of(king, king_lands));
             in_any_lane(hn::Not(is_empty(passed))); passed = passed ^ lowest(passed)) {
            faults = faults |
                     unless(is_empty(passed), danger<white>(cross_at(number_of(lowest(passed))), men_, them, others));
        }
        return faults;
    }

    /// As games::chess::draw_sign().
    HWY_INLINE M may_be_drawn(V made) const {
        const V pawns = without(men_[white_men] | men_[black_men], men_[diagonal] | men_[straight] | men_[leaping]);
        const M weak = is_empty(pawns | without(men_[straight], men_[leaping]));
        static_assert(std::has_single_bit(unsigned{games::chess::shortest_fivefold_repetition}));
        const M long_quiet = meet(men_[quiet_plies], all(~Cell{games::chess::shortest_fivefold_repetition - 1}));
        return hn::Or(long_quiet,
                      hn::And(weak, meet(made, all(cell::of(games::sign::capture | games::sign::promotion)))));
    }

    Board<V> men_{};
    Cross kings_[2]{};
    V so_far_{};
    Board<std::uint64_t>* slots_;
    std::vector<Snapshot>* snapshots_;
};

/// Plays so many lanes of the grid as one vector has.
template <bool spells>
HWY_NOINLINE HWY_FLATTEN void play_some_lanes(Cell* cells, std::size_t rows, Board<std::uint64_t>* slots,
                                              std::vector<Snapshot>* snapshots) {
    Boards<spells> boards{slots, snapshots};
    for (std::size_t row = 0; row < rows; row += 2) {
        boards.template play<true>(cells + lanes * row, row);
        boards.template play<false>(cells + lanes * (row + 1), row + 1);
    }
}

inline void play_lanes(Cell* grid, std::size_t rows, Board<std::uint64_t>* slots,
                       std::span<std::vector<Snapshot>, lanes> snapshots, bool spells) {
    for (std::size_t lane = 0; lane < lanes; lane += width)
        (spells ? play_some_lanes<true> : play_some_lanes<false>)(grid + lane, rows, slots, &snapshots[lane]);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
