#include "games/chess/movegen.hpp"

namespace movetext::games::chess {

std::optional<Move> castling_move(const State& state, bool kingside) {
    const Side us = state.turn();
    for (const Square rook : Each{state.castling & state.board.men(us)}) {
        const Move move{state.board.king(us), rook, Role::king, Role::none, Move::Kind::castling};
        if (move.kingside() == kingside) return move;
    }
    return std::nullopt;
}

Bitboard castling_obstacles(const State& state, Move castling) {
    const Square king = castling.castled_king();
    const Square rook = castling.castled_rook();
    const Bitboard ways = between(castling.from, king) | king.bit() | between(castling.to, rook) | rook.bit();
    return ways & state.board.occupied() & ~(castling.from.bit() | castling.to.bit());
}

Bitboard castling_dangers(const State& state, Move castling) {
    const Board& board = state.board;
    const Side them = ~state.turn();
    const Square destination = castling.castled_king();
    const Bitboard without_king = board.occupied() ^ castling.from.bit();
    Bitboard dangers = 0;
    for (const Square square : Each{castling.from.bit() | between(castling.from, destination)}) {
        if (board.attackers(square, them, without_king) != 0) dangers |= square.bit();
    }
    // In Chess960 the rook may have shielded the destination until it left.
    const Bitboard afterwards = (without_king ^ castling.to.bit()) | castling.castled_rook().bit();
    if (board.attackers(destination, them, afterwards) != 0) dangers |= destination.bit();
    return dangers;
}

std::optional<Move> legal_castling(const State& state, bool kingside) {
    const auto move = castling_move(state, kingside);
    if (!move || castling_obstacles(state, *move) != 0 || castling_dangers(state, *move) != 0) return std::nullopt;
    return move;
}

Bitboard destinations(const State& state, Role role, Square from) {
    const Board& board = state.board;
    const Side us = state.turn();
    const Bitboard occupied = board.occupied();
    switch (role) {
        case Role::pawn: {
            const auto advanced = [&](Bitboard pawns) {
                return (us == Side::white ? pawns << 8 : pawns >> 8) & ~occupied;
            };
            const Bitboard step = advanced(from.bit());
            return step | advanced(step & rank_squares(us == Side::white ? 2 : 5)) |
                   (pawn_attacks(us, from) & (board.men(~us) | state.en_passant()));
        }
        case Role::bishop: return bishop_attacks(from, occupied) & ~board.men(us);
        case Role::rook: return rook_attacks(from, occupied) & ~board.men(us);
        case Role::queen: return (bishop_attacks(from, occupied) | rook_attacks(from, occupied)) & ~board.men(us);
        default: return reach(role, from) & ~board.men(us);
    }
}

bool has_legal_move(const State& state) {
    // The king's steps settle it soonest; failing those, a check can be met only on its line.
    const Side us = state.turn();
    const Board& board = state.board;
    const Square king = board.king(us);
    for (const Square to : Each{reach(Role::king, king) & ~board.men(us)}) {
        if (checkers_after(state, {king, to, Role::king}) == 0) return true;
    }
    const Bitboard checkers = board.checkers(us);
    if (checkers == 0) return any_legal_move(state, [](Move) { return true; });

    const Bitboard remedies = checkers | between(king, Square::first_of(checkers)) | state.en_passant();
    for (const Role role : {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen}) {
        for (const Square from : Each{board.men(us, role)}) {
            for (const Square to : Each{destinations(state, role, from) & remedies}) {
                if (checkers_after(state, move_between(state, role, from, to, Role::none)) == 0) return true;
            }
        }
    }
    return false;
}

bool can_take_en_passant(const State& state) {
    for (const Square to : Each{state.en_passant()}) {
        for (const Square from : Each{aimed_at(state, Role::pawn, to) & ~file_squares(to.file())}) {
            if (checkers_after(state, move_between(state, Role::pawn, from, to, Role::none)) == 0) return true;
        }
    }
    return false;
}

bool insufficient_material(const Board& board) {
    if ((board.men(Role::pawn) | board.men(Role::rook) | board.men(Role::queen)) != 0) return false;
    const Bitboard bishops = board.men(Role::bishop);
    const Bitboard knights = board.men(Role::knight);
    if (knights != 0) return !several(knights | bishops);
    return (bishops & dark_squares) == 0 || (bishops & ~dark_squares) == 0;
}

}  // namespace movetext::games::chess
