#pragma once

#include <cstdint>

#include "games/chess/board.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::chess {

struct Move {
    enum class Kind : std::uint8_t { ordinary, en_passant, castling, pass };

    Square from;
    Square to;  ///< in castling, the rook's square, which is the only form that Chess960 leaves unambiguous
    Role role = Role::pawn;
    Role promotion = Role::none;
    Kind kind = Kind::ordinary;

    bool kingside() const { return to.file() > from.file(); }
    Square castled_king() const { return {kingside() ? 6 : 2, from.rank()}; }
    Square castled_rook() const { return {kingside() ? 5 : 3, from.rank()}; }
    /// Where the captured man stands, if the move takes one.
    Square victim() const { return kind == Kind::en_passant ? Square{to.file(), from.rank()} : to; }
};

/// Bits 0-5 are `from`, 6-11 `to`, 12-14 the role, 15-17 the promotion (Role::none if there is none), 18-19 the kind.
constexpr MoveCode pack(Move move) {
    return static_cast<MoveCode>(move.from.index() | move.to.index() << 6 | index(move.role) << 12 |
                                 index(move.promotion) << 15 | static_cast<std::size_t>(move.kind) << 18);
}

constexpr Move unpack(MoveCode code) {
    return {Square::at(static_cast<int>(code & 63)), Square::at(static_cast<int>(code >> 6 & 63)),
            static_cast<Role>(code >> 12 & 7), static_cast<Role>(code >> 15 & 7),
            static_cast<Move::Kind>(code >> 18 & 3)};
}

struct State {
    Board board;
    Bitboard castling = 0;  ///< the rooks that may still castle
    std::int32_t half_move = 0;
    std::uint16_t quiet_plies = 0;
    std::uint8_t passed_files = 0;  ///< a bit for the file of a pawn that has just advanced two squares
    bool shuffled = false;          ///< castling is written as in Chess960
    bool known_unchecked = false;   ///< the mover is not in check; false if nobody has looked
    bool irregular = false;         ///< after a lenient set-up or move: a king may be missing, or open to capture

    // Only variants change these.
    std::array<std::uint8_t, 2> checks_needed{3, 3};
    std::array<std::array<std::uint8_t, 5>, 2> hands{};  ///< by side and by role, the king apart
    Bitboard promoted = 0;

    Side turn() const { return static_cast<Side>(half_move & 1); }
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    Bitboard en_passant() const { return Bitboard{passed_files} << (40 - 24 * (half_move & 1)); }
    int in_hand(Side side, Role role) const { return role < Role::king ? hands[index(side)][index(role)] : 0; }
    bool in_check() const { return !known_unchecked && board.checkers(turn()) != 0; }
};

/// Whether the move only takes one man from a square to another.
constexpr bool is_plain(Move move) {
    return (move.kind == Move::Kind::ordinary) & (move.promotion == Role::none);
}
inline constexpr int plain_bits = 15;  ///< of a code: its squares and its role
constexpr bool is_plain(MoveCode code) {
    return code >> plain_bits == pack(Move{}) >> plain_bits;
}

/// A drop, in the variants that have them, is a move from its square to the same square.
constexpr bool is_drop(Move move) {
    return move.from == move.to && move.kind == Move::Kind::ordinary;
}

inline bool is_capture(const State& state, Move move) {
    return (state.board.men(~state.turn()) & move.victim().bit()) != 0 && move.kind != Move::Kind::pass;
}

/// Sets all of `after` but its board and what only variants change. The two states may be one.
[[gnu::always_inline]] inline void pass_turn(const State& before, Side us, Move move, bool captures, State& after) {
    const bool pawn = move.role == Role::pawn;
    const bool double_step = pawn & ((move.from.index() ^ move.to.index()) == 16);
    const Bitboard unsettled = only_if(move.role == Role::king) & rank_squares(home_rank(us));
    after.castling = before.castling & ~(move.from.bit() | move.to.bit() | unsettled);
    after.passed_files = static_cast<std::uint8_t>(static_cast<unsigned>(double_step) << move.to.file());
    after.quiet_plies = static_cast<std::uint16_t>((before.quiet_plies + 1U) & only_if(!(pawn | captures)));
    after.half_move = before.half_move + 1;
    after.shuffled = before.shuffled;
    after.known_unchecked = false;
    after.irregular = before.irregular;
}

/// Makes a move, legal or not, and says whether it captured, promoted or passed.
[[gnu::always_inline]] inline Signs make_move(State& state, Move move) {
    if (move.kind == Move::Kind::pass) {
        ++state.half_move;
        ++state.quiet_plies;
        state.passed_files = 0;
        state.known_unchecked = false;
        return sign::pass;
    }
    Board& board = state.board;
    const Side us = state.turn();
    const bool captures = (move.kind == Move::Kind::en_passant) | ((board.men(~us) & move.to.bit()) != 0);
    if (is_plain(move)) [[likely]] {
        board.follow(board, us, move.role, move.from, move.to);
    } else if (move.kind == Move::Kind::castling) {
        board.clear(move.from.bit() | move.to.bit());
        board.put(us, Role::king, move.castled_king());
        board.put(us, Role::rook, move.castled_rook());
    } else {
        board.clear(move.from.bit() | move.to.bit() | move.victim().bit());
        board.put(us, move.promotion == Role::none ? move.role : move.promotion, move.to);
    }
    pass_turn(state, us, move, captures, state);
    return static_cast<Signs>((captures ? sign::capture : 0) | (move.promotion == Role::none ? 0 : sign::promotion));
}

}  // namespace movetext::games::chess
