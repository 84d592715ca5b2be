#pragma once

#include <optional>

#include "games/chess/state.hpp"

// How the men move, and what that does to the mover's king. Rules puts these together.
namespace movetext::games::chess {

/// The mover's men of one role that could go to `to` if nothing stood in between.
[[gnu::always_inline]] inline Bitboard aimed_at(const State& state, Role role, Square to) {
    const Board& board = state.board;
    const Side us = state.turn();
    const Bitboard captures = only_if(((board.men(~us) | state.en_passant()) & to.bit()) != 0) & pawn_attacks(~us, to);
    const Bitboard advances = only_if((board.occupied() & to.bit()) == 0) & tables.pawn_starts[index(us)][to.index()];
    const Bitboard origins = reach(role, to) | (only_if(role == Role::pawn) & (captures | advances));
    return origins & board.men(us, role) & only_if((board.men(us) & to.bit()) == 0);
}

/// The move between two squares, which is en passant if a pawn lands on the square that was just passed.
[[gnu::always_inline]] inline Move move_between(const State& state, Role role, Square from, Square to, Role promotion) {
    const bool en_passant = (role == Role::pawn) & ((state.en_passant() & to.bit()) != 0);
    return {from, to, role, promotion, en_passant ? Move::Kind::en_passant : Move::Kind::ordinary};
}

/// The enemy men that would attack the mover's king after a move other than castling.
[[gnu::always_inline]] inline Bitboard checkers_after(const State& state, Move move) {
    const Board& board = state.board;
    const Side us = state.turn();
    const Bitboard victim = move.victim().bit();
    const Bitboard occupied = (board.occupied() & ~(move.from.bit() | victim)) | move.to.bit();
    const Bitboard king =
        board.men(us, Role::king) ^ (only_if(move.role == Role::king) & (move.from.bit() | move.to.bit()));
    return board.attackers(Square::first_of(king), ~us, occupied) & ~victim;
}

/// Whether a move other than castling leaves the mover's king attacked. Few moves can, and only those are tried.
[[gnu::always_inline]] inline bool exposes_king(const State& state, Side us, Move move) {
    const Square king = state.board.king(us);
    const bool may_be_pinned = (beyond(king, move.from) & state.board.snipers(king, ~us)) != 0;
    const bool risky =
        may_be_pinned | !state.known_unchecked | (move.role == Role::king) | (move.kind == Move::Kind::en_passant);
    return risky && checkers_after(state, move) != 0;
}

inline constexpr int shortest_fivefold_repetition = 16;

/// sign::drawish if the move that led to this state may have drawn the game.
[[gnu::always_inline]] inline Signs draw_sign(const State& state, Signs made) {
    const Board& board = state.board;
    if (state.quiet_plies >= shortest_fivefold_repetition) return sign::drawish;
    if ((board.men(Role::pawn) | board.men(Role::rook) | board.men(Role::queen)) != 0) return 0;
    return (made & (sign::capture | sign::promotion)) != 0 ? sign::drawish : 0;
}

/// Castling towards one side, if the right to it remains.
std::optional<Move> castling_move(const State& state, bool kingside);

/// The men that stand in the way of king or rook.
Bitboard castling_obstacles(const State& state, Move castling);

/// The attacked squares among the king's start, way and destination.
Bitboard castling_dangers(const State& state, Move castling);

/// Where the man on `from` can go, castling aside and whatever that does to his king.
Bitboard destinations(const State& state, Role role, Square from);

/// Where the mover could drop a man of that role but for his king's safety.
inline Bitboard drop_squares(const State& state, Role role) {
    if (state.in_hand(state.turn(), role) == 0) return 0;
    return ~(state.board.occupied() | (role == Role::pawn ? end_ranks : 0));
}

}  // namespace movetext::games::chess
