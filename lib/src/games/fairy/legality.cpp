#include "games/fairy/legality.hpp"

#include <algorithm>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/play.hpp"
#include "games/fairy/threats.hpp"

namespace movetext::games::fairy {
namespace {

bool is_stranded(const Rulebook& book, Man man, Square square) {
    return book.immobility_illegal && book.piece(man).reach[square].empty();
}

Veto safety_veto(const Rulebook& book, const State& state, const Move& move) {
    const Side us = state.turn;
    if (move.removed.has(state.king(~us))) return Veto::king_taken;
    State after = state;
    move_men(book, after, move);
    if (after.king(us) == nowhere && state.king(us) != nowhere) return Veto::king_blown_up;
    if (after.king(~us) == nowhere && state.king(~us) != nowhere) return Veto::none;
    if (is_in_check(book, after, us)) return Veto::king_exposed;
    if (book.flying_general && kings_face(after)) return Veto::kings_face;
    return !book.checking && is_in_check(book, after, ~us) ? Veto::gives_check : Veto::none;
}

void add_if_safe(const Rulebook& book, const State& state, const Move& move, std::vector<Move>& moves) {
    if (safety_veto(book, state, move) == Veto::none) moves.push_back(move);
}

void add_with_promotions(const Rulebook& book, const State& state, Move move, std::vector<Move>& moves) {
    if (promotion_veto(book, state, move) == Veto::none) add_if_safe(book, state, move, moves);
    if (!book.piece(state.board[move.from]).is_pawn) return;
    for (const Man choice : book.promotions(state.turn)) {
        move.placed = choice;
        if (promotion_veto(book, state, move) == Veto::none) add_if_safe(book, state, move, moves);
    }
}

bool can_capture(const Rulebook& book, const State& state) {
    const SquareSet targets = book.has_indirect_captures() ? book.board() : state.men_of(~state.turn) | state.passed;
    std::vector<Move> moves;
    add_board_moves(book, state, state.men_of(state.turn), targets, moves);
    return std::any_of(moves.begin(), moves.end(), [](const Move& move) { return move.captures(); });
}

void add_special_moves(const Rulebook& book, const State& state, std::vector<Move>& moves) {
    for (const Wing wing : {Wing::king, Wing::queen}) {
        const Castling castling = try_castling(book, state, wing);
        if (castling.bar == Castling::Bar::none) add_if_safe(book, state, castling.move, moves);
    }
    for (const Man man : book.men(state.turn)) {
        if (state.in_hand(man) == 0) continue;
        for (const Square to : book.board()) {
            if (drop_veto(book, state, man, to) == Veto::none) add_if_safe(book, state, drop_move(man, to), moves);
        }
    }
    if (!book.immobilized_suicide) return;
    for (const Square square : state.men_of(state.turn)) {
        if (suicide_veto(book, state, square) == Veto::none) add_if_safe(book, state, suicide_move(square), moves);
    }
}

}  // namespace

Veto promotion_veto(const Rulebook& book, const State& state, const Move& move) {
    const Man man = state.board[move.from];
    const bool stays = move.kind == Move::Kind::shot;
    const bool promotes = book.piece(man).is_pawn && !stays && book.promotion_region[index(state.turn)].has(move.to);
    if (move.placed == no_man) {
        const bool stranded = !stays && is_stranded(book, man, move.to);
        if (promotes && (book.mandatory_promotion || stranded)) return Veto::must_promote;
        return stranded ? Veto::stranded : Veto::none;
    }
    if (!promotes) return Veto::cannot_promote;
    const std::span<const Man> choices = book.promotions(state.turn);
    if (std::find(choices.begin(), choices.end(), move.placed) == choices.end()) return Veto::no_such_promotion;
    const auto limit = book.promotion_limits.find(book.piece(move.placed).type);
    const bool limited = limit != book.promotion_limits.end() && limit->second > 0;
    return limited && state.squares_of(move.placed).size() >= limit->second ? Veto::promotion_limit : Veto::none;
}

Veto drop_veto(const Rulebook& book, const State& state, Man man, Square to) {
    if (!book.piece_drops || state.in_hand(man) == 0) return Veto::not_in_hand;
    if (state.board[to] != no_man) return Veto::occupied;
    const Piece& piece = book.piece(man);
    const SquareSet no_pawns = book.promotion_region[index(state.turn)] | SquareSet::rank(book.own_rank(state.turn, 1));
    if (!piece.region.has(to) || (piece.type == type::pawn && no_pawns.has(to))) return Veto::barred_square;
    return is_stranded(book, man, to) ? Veto::stranded : Veto::none;
}

Veto suicide_veto(const Rulebook& book, const State& state, Square square) {
    const bool allowed = state.men_of(state.turn).has(square) && square != state.king(state.turn) &&
                         freezer(book, state, square) != nowhere;
    return allowed ? Veto::none : Veto::not_frozen;
}

Veto position_veto(const Rulebook& book, const State& state, const Move& move) {
    if (const Veto veto = safety_veto(book, state, move); veto != Veto::none) return veto;
    return book.must_capture && !move.captures() && can_capture(book, state) ? Veto::capture_declined : Veto::none;
}

void add_board_moves(const Rulebook& book, const State& state, SquareSet origins, SquareSet targets,
                     std::vector<Move>& moves) {
    targets = targets - state.men_of(state.turn);
    for (const Square from : origins) {
        for (const Square to : book.piece(state.board[from]).reach[from] & targets) {
            const Attempt attempt = attempt_move(book, state, from, to);
            if (attempt.possible()) add_with_promotions(book, state, attempt.move, moves);
        }
    }
}

void add_legal_moves(const Rulebook& book, const State& state, std::vector<Move>& moves) {
    const auto first = static_cast<std::ptrdiff_t>(moves.size());
    add_board_moves(book, state, state.men_of(state.turn), book.board(), moves);
    add_special_moves(book, state, moves);
    const auto quiet = [](const Move& move) { return !move.captures(); };
    if (book.must_capture && !std::all_of(moves.begin() + first, moves.end(), quiet)) {
        moves.erase(std::remove_if(moves.begin() + first, moves.end(), quiet), moves.end());
    }
}

bool can_take_en_passant(const Rulebook& book, const State& state) {
    if (state.passed.empty()) return false;
    std::vector<Move> moves;
    add_board_moves(book, state, state.men_of(state.turn), state.passed, moves);
    return std::any_of(moves.begin(), moves.end(), [&](const Move& move) { return move.removed.has(state.passer); });
}

}  // namespace movetext::games::fairy
