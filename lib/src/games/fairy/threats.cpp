#include "games/fairy/threats.hpp"

#include <numeric>

#include "games/fairy/movegen.hpp"

// What a move removes is for attempt_move() alone to say. This file only narrows down the moves that are worth asking
// about.
namespace movetext::games::fairy {
namespace {

SquareSet line_through(Square from, Square victim) {
    const Offset way = Offset::between(from, victim);
    const int leaps = std::gcd(way.files, way.ranks);
    const Offset step{way.files / leaps, way.ranks / leaps};
    SquareSet line;
    for (const Offset onward : {step, -step}) {
        for (Square square = shifted(from, onward); square != nowhere; square = shifted(square, onward)) {
            line.add(square);
        }
    }
    return line;
}

SquareSet custody_landings(const State& state, Square victim, Side attacker) {
    SquareSet landings;
    for (const Offset step : orthogonals) {
        if (state.men_of(attacker).has(shifted(victim, step))) landings.add(shifted(victim, -step));
    }
    return landings;
}

SquareSet coordination_landings(Square partner, Square victim) {
    if (partner == nowhere) return {};
    if (rank_of(partner) == rank_of(victim)) return SquareSet::file(file_of(victim));
    return file_of(partner) == file_of(victim) ? SquareSet::rank(rank_of(victim)) : SquareSet{};
}

bool removes(const Rulebook& book, const State& state, Square from, Square to, Square victim) {
    const Attempt attempt = attempt_move(book, state, from, to);
    return attempt.possible() && attempt.move.removed.has(victim);
}

Square indirect_checker(const Rulebook& book, const State& state, Square king, Side attacker) {
    const SquareSet custody = custody_landings(state, king, attacker);
    const SquareSet coordination = coordination_landings(state.king(attacker), king);
    for (const Square from : state.men_of(attacker)) {
        const Piece& piece = book.piece(state.board[from]);
        SquareSet landings;
        if (holds(piece.prey.custody, type::king)) landings |= custody;
        if (holds(piece.prey.coordination, type::king)) landings |= coordination;
        if (piece.sight[from].has(king)) {
            if (holds(piece.prey.displacement, type::king)) landings.add(king);
            if (holds(piece.prey.along_the_line(), type::king)) landings |= line_through(from, king);
        }
        if (landings.empty()) continue;
        for (const Square to : (landings & piece.reach[from])) {
            if (removes(book, state, from, to, king)) return from;
        }
    }
    return nowhere;
}

}  // namespace

Square checker(const Rulebook& book, const State& state, Side side) {
    const Square king = state.king(side);
    if (king == nowhere) return nowhere;
    // Taking a king who touches one's own would blow up both.
    if (book.blast_on_capture && book.neighbours(king).has(state.king(~side))) return nowhere;
    if (book.has_indirect_captures()) return indirect_checker(book, state, king, ~side);
    for (const Square from : state.men_of(~side)) {
        if (book.piece(state.board[from]).sight[from].has(king) && removes(book, state, from, king, king)) return from;
    }
    return nowhere;
}

SquareSet attackers_of(const Rulebook& book, State state, Square square, Side side) {
    if (book.men(~side).empty()) return {};
    if (!state.men_of(~side).has(square)) {
        state.lift(square);
        state.put(square, book.men(~side).front());
    }
    SquareSet found;
    for (const Square from : state.men_of(side)) {
        if (book.piece(state.board[from]).sight[from].has(square) && removes(book, state, from, square, square))
            found.add(from);
    }
    return found;
}

SquareSet pseudo_royals(const Rulebook& book, const State& state, Side side) {
    if (!book.pseudo_royal) return {};
    const auto if_last = [&](SquareSet men) { return men.size() <= book.extinction_count + 1 ? men : SquareSet{}; };
    if (book.extinction_types == every_type) return if_last(state.men_of(side));
    SquareSet royals;
    for (const Man man : book.men(side)) {
        if (book.is_one_of(book.extinction_types, man)) royals |= if_last(state.squares_of(man));
    }
    return royals;
}

Square pseudo_royal_attacker(const Rulebook& book, const State& state, SquareSet royals, SquareSet enemy_royals) {
    for (const Square royal : royals) {
        if (book.blast_on_capture && !(book.neighbours(royal) & enemy_royals).empty()) continue;
        const SquareSet attackers = attackers_of(book, state, royal, ~side_of(state.board[royal]));
        if (!attackers.empty()) return attackers.first();
    }
    return nowhere;
}

bool kings_face(const State& state) {
    const auto [white, black] = state.kings;
    return white != nowhere && black != nowhere && Offset::between(white, black).orthogonal() &&
           (squares_passed(white, black) & state.occupied()).empty();
}

}  // namespace movetext::games::fairy
