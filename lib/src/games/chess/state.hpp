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

struct State {
    Board board;
    Bitboard castling = 0;  ///< the rooks that may still castle
    std::int32_t half_move = 0;
    std::uint16_t quiet_plies = 0;
    std::uint8_t passed_files = 0;  ///< a bit for the file of a pawn that has just advanced two squares
    bool shuffled = false;          ///< castling is written as in Chess960

    Side turn() const { return static_cast<Side>(half_move & 1); }
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    Bitboard en_passant() const { return Bitboard{passed_files} << (40 - 24 * (half_move & 1)); }
    bool in_check() const { return board.checkers(turn()) != 0; }
};

/// Makes a move, legal or not, and says whether it captured, promoted or passed.
[[gnu::always_inline]] inline Signs make_move(State& state, Move move) {
    Board& board = state.board;
    const Side us = state.turn();
    const Bitboard ends = move.from.bit() | move.to.bit();
    bool captures = (board.men(~us) & move.to.bit()) != 0;
    Signs made = 0;
    if (move.kind == Move::Kind::ordinary && move.promotion == Role::none) [[likely]] {
        board.clear(ends);
        board.put(us, move.role, move.to);
    } else if (move.kind == Move::Kind::castling) {
        board.clear(ends);
        board.put(us, Role::king, move.castled_king());
        board.put(us, Role::rook, move.castled_rook());
    } else if (move.kind == Move::Kind::pass) {
        ++state.half_move;
        ++state.quiet_plies;
        state.passed_files = 0;
        return sign::pass;
    } else {
        captures |= move.kind == Move::Kind::en_passant;
        made = move.promotion == Role::none ? 0 : sign::promotion;
        board.clear(ends | move.victim().bit());
        board.put(us, move.promotion == Role::none ? move.role : move.promotion, move.to);
    }

    const bool pawn = move.role == Role::pawn;
    const bool double_step = pawn & ((move.from.index() ^ move.to.index()) == 16);
    state.castling &= ~(ends | (only_if(move.role == Role::king) & rank_squares(home_rank(us))));
    state.passed_files = static_cast<std::uint8_t>(static_cast<unsigned>(double_step) << move.to.file());
    state.quiet_plies = static_cast<std::uint16_t>((state.quiet_plies + 1U) & only_if(!(pawn | captures)));
    ++state.half_move;
    return made | static_cast<Signs>(captures ? sign::capture : 0);
}

}  // namespace movetext::games::chess
