#include "games/chess/movegen.hpp"
#include "games/chess/rules.hpp"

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
            return step | advanced(step & (us == Side::white ? rank_squares(1) | rank_squares(2) : rank_squares(5))) |
                   (pawn_attacks(us, from) & (board.men(~us) | state.en_passant()));
        }
        case Role::bishop: return bishop_attacks(from, occupied) & ~board.men(us);
        case Role::rook: return rook_attacks(from, occupied) & ~board.men(us);
        case Role::queen: return (bishop_attacks(from, occupied) | rook_attacks(from, occupied)) & ~board.men(us);
        default: return reach(role, from) & ~board.men(us);
    }
}

Bitboard Rules::legal_origins(const State& state, Role role, Square to, Bitboard origins, Rigour rigour) const {
    if (features_.royal_king && (state.board.men(Role::king) & to.bit()) != 0) return 0;
    Bitboard legal = 0;
    for (const Square from : Each{aimed_at(state, role, to) & origins}) {
        if ((between(to, from) & state.board.occupied()) != 0) continue;
        if (rigour == Rigour::lenient || allows(state, move_between(state, role, from, to, Role::none)))
            legal |= from.bit();
    }
    return legal;
}

std::optional<Move> Rules::legal_castling(const State& state, bool kingside, Rigour rigour) const {
    const auto move = castling_move(state, kingside);
    if (!move || castling_obstacles(state, *move) != 0) return std::nullopt;
    return rigour == Rigour::lenient || allows_castling(state, *move) ? move : std::nullopt;
}

template <class Visitor>
bool Rules::any_legal_move(const State& state, Bitboard targets, Visitor visit) const {
    if (features_.royal_king) targets &= ~state.board.men(Role::king);
    for (const Role role : all_roles) {
        for (const Square from : Each{state.board.men(state.turn(), role)}) {
            for (const Square to : Each{destinations(state, role, from) & targets}) {
                const Move move = move_between(state, role, from, to, Role::none);
                if (allows(state, move) && visit(move)) return true;
            }
        }
        for (const Square to : Each{drop_squares(state, role) & targets}) {
            if (const Move drop{to, to, role}; allows(state, drop) && visit(drop)) return true;
        }
    }
    for (const bool kingside : {true, false}) {
        if (const auto castling = legal_castling(state, kingside); castling && visit(*castling)) return true;
    }
    return false;
}

void Rules::legal_moves(const State& state, std::vector<Move>& moves) const {
    if (is_over(state)) return;
    any_legal_move(state, all_squares, [&](Move move) {
        if (move.role != Role::pawn || (move.to.bit() & end_ranks) == 0) {
            moves.push_back(move);
            return false;
        }
        for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::king}) {
            move.promotion = role;
            if (may_promote_to(role)) moves.push_back(move);
        }
        return false;
    });
}

bool Rules::has_legal_move(const State& state) const {
    const Board& board = state.board;
    const Side us = state.turn();
    Bitboard targets = all_squares;
    if (features_.royal_king && board.has_king(us)) {
        // The king's steps settle it soonest; failing those, a check can be met only on its line.
        const Square king = board.king(us);
        for (const Square to : Each{reach(Role::king, king) & ~(board.men(us) | board.men(Role::king))}) {
            if (allows(state, {king, to, Role::king})) return true;
        }
        if (const Bitboard checking = board.checkers(us))
            targets = checking | between(king, Square::first_of(checking)) | state.en_passant();
    }
    return any_legal_move(state, targets, [](Move) { return true; });
}

bool Rules::can_take_en_passant(const State& state) const {
    if (state.passed_files == 0) return false;
    const Square passed = Square::first_of(state.en_passant());
    const Bitboard takers = pawn_attacks(~state.turn(), passed) & state.board.men(state.turn(), Role::pawn);
    return takers != 0 && legal_origins(state, Role::pawn, passed, takers) != 0;
}

}  // namespace movetext::games::chess
