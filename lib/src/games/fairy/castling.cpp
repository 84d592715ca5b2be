#include "games/fairy/castling.hpp"

#include "games/fairy/movegen.hpp"
#include "games/fairy/threats.hpp"

namespace movetext::games::fairy {
namespace {

SquareSet way_to(Square from, Square to) {
    return from == to ? SquareSet{} : squares_passed(from, to) | SquareSet::of(to);
}

/// The king also stays on his own square, where a hopper may use him as a hurdle.
bool would_be_checked(const Rulebook& book, State state, Square king, Square square) {
    if (king == state.king(state.turn)) {
        state.put(square, state.board[king]);
        state.kings[index(state.turn)] = square;
        return is_in_check(book, state, state.turn);
    }
    if (!pseudo_royals(book, state, state.turn).has(king)) return false;
    const SquareSet theirs = pseudo_royals(book, state, ~state.turn);
    state.put(square, state.lift(king));
    return pseudo_royal_attacker(book, state, SquareSet::of(square), theirs) != nowhere;
}

}  // namespace

bool castling_fits(const Definition& game, Wing wing) {
    if (wing == Wing::queen) return game.queenside_file < game.files;
    return game.kingside_file > 1 && game.kingside_file <= game.files;
}

Square castler(const Rulebook& book, const State& state, Side side) {
    if (state.castlers[index(side)] != nowhere) return state.castlers[index(side)];
    const int rank = book.own_rank(side, book.castling_rank);
    SquareSet found;
    for (const Square square : state.men_of(side) & SquareSet::rank(rank)) {
        if (book.is_one_of(book.castling_kings[index(side)], state.board[square])) found.add(square);
    }
    if (found.size() > 1) found = found & SquareSet::file(book.castling_king_file - 1);
    return found.empty() ? nowhere : found.first();
}

Square outermost_rook(const Rulebook& book, const State& state, Side side, Wing wing) {
    const Square king = castler(book, state, side);
    if (king == nowhere || rank_of(king) != book.own_rank(side, book.castling_rank)) return nowhere;
    const Offset outward{wing == Wing::king ? 1 : -1, 0};
    Square rook = nowhere;
    for (Square square = shifted(king, outward); square != nowhere; square = shifted(square, outward)) {
        if (state.men_of(side).has(square) && book.is_one_of(book.castling_rooks[index(side)], state.board[square]))
            rook = square;
    }
    return rook;
}

CastlingTargets castling_targets(const Rulebook& book, const Move& move) {
    const bool kingside = move.wing() == Wing::king;
    const int file = (kingside ? book.kingside_file : book.queenside_file) - 1;
    return {square_at(file, rank_of(move.from)), square_at(kingside ? file - 1 : file + 1, rank_of(move.from))};
}

Castling try_castling(const Rulebook& book, const State& state, Wing wing, Rigour rigour) {
    using Bar = Castling::Bar;
    Square rook = state.castling_rook(state.turn, wing);
    if (rook == nowhere && rigour == Rigour::lenient && book.castling && castling_fits(book, wing))
        rook = outermost_rook(book, state, state.turn, wing);
    if (rook == nowhere) return {.bar = Bar::no_right};
    const Square king = castler(book, state, state.turn);
    const Move move{.from = king, .to = rook, .kind = Move::Kind::castling};
    for (const Square square : {king, rook}) {
        if (freezer(book, state, square) != nowhere) return {move, Bar::frozen, square};
    }
    const CastlingTargets targets = castling_targets(book, move);
    const SquareSet others = state.occupied() - SquareSet::of(king) - SquareSet::of(rook);
    const SquareSet in_the_way = (way_to(king, targets.king) | way_to(rook, targets.rook)) & others;
    if (!in_the_way.empty()) return {move, Bar::blocked, in_the_way.first()};
    if (rigour == Rigour::lenient) return {move};
    const bool royal = king == state.king(state.turn);
    if (state.in_check || (!royal && would_be_checked(book, state, king, king))) return {move, Bar::in_check};
    // A pseudo-royal piece's destination is judged once the rook has moved too.
    for (const Square square : way_to(king, targets.king) - SquareSet::of(royal ? nowhere : targets.king)) {
        if (would_be_checked(book, state, king, square)) return {move, Bar::attacked, square};
    }
    return {move};
}

}  // namespace movetext::games::fairy
