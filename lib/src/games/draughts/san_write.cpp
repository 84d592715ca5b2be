// Moves as text and as diagrams.
#include <algorithm>
#include <stdexcept>

#include "games/draughts/rules.hpp"

namespace movetext::games::draughts {
namespace {

struct Spelling {
    Route route;
    bool shares_ends = false;  ///< another legal capture has the same origin and destination
};

/// The route to write for a capture. Of a move's routes, precedence may allow only some.
Spelling spell(const Draughts& rules, const State& state, const Move& move) {
    const std::vector<Route> routes = rules.routes(state, bit(move.from));
    const auto rank = [&](const Route& route) { return standing(rules.facts().moves, state, route); };
    const Route* best = nullptr;
    for (const Route& route : routes) {
        if (route.move == move && (best == nullptr || rank(route) > rank(*best))) best = &route;
    }
    if (best == nullptr) throw std::logic_error{"a capture is written that is not legal"};
    return {*best, std::any_of(routes.begin(), routes.end(), [&](const Route& other) {
                return other.move.to == move.to && other.move != move && rank(other) == rank(*best);
            })};
}

}  // namespace

void Draughts::write(const State& before, const Move& move, const State& /*after*/, Notation notation,
                     std::string& out) const {
    const bool algebraic = notation == notation::algebraic || notation == notation::from_black ||
                           (facts_.writing.algebraic && notation != notation::numeric);
    const Board& names = notation == notation::from_black ? turned_board_ : board_;
    const char capture_sign = algebraic == facts_.writing.algebraic ? facts_.writing.capture_sign : 'x';
    names.append_name(move.from, algebraic, out);
    if (count(move.taken) > 1) {
        const Spelling spelling = spell(*this, before, move);
        const bool in_full = notation == notation::full || spelling.shares_ends;
        for (int jump = 0; in_full && jump + 1 < spelling.route.length; ++jump) {
            out += capture_sign;
            names.append_name(spelling.route.jumps[jump].landing, algebraic, out);
        }
    }
    out += move.taken != 0 ? capture_sign : '-';
    names.append_name(move.to, algebraic, out);
}

Trace Draughts::trace(const State& before, const Move& move) const {
    Trace trace{.path = {board_.cell(move.from)}};
    if (move.taken == 0) {
        trace.path.push_back(board_.cell(move.to));
        return trace;
    }
    const Route route = spell(*this, before, move).route;
    for (int jump = 0; jump < route.length; ++jump) {
        trace.path.push_back(board_.cell(route.jumps[jump].landing));
        trace.captured.push_back(board_.cell(route.jumps[jump].victim));
    }
    return trace;
}

MoveDetails Draughts::details(const State& before, const Move& move) const {
    const char captured = (move.taken & before.kings) != 0 ? 'K' : 'M';
    return {.from = board_.cell(move.from),
            .to = board_.cell(move.to),
            .piece = has(before.kings, move.from) ? 'K' : 'M',
            .captured = move.taken != 0 ? captured : '\0',
            .promotion = move.crowns ? 'K' : '\0'};
}

char Draughts::man_at(const State& state, Cell cell) const {
    const Square square = board_.square_of(cell);
    if (!has(state.occupied(), square)) return Diagram::empty;
    const char letter = has(state.kings, square) ? 'K' : 'M';
    return has(state.pieces[index(Side::white)], square) ? letter : text::to_lower(letter);
}

CellSet Draughts::cells_of(const State& state, Side side) const {
    CellSet cells;
    for (Bits left = state.pieces[index(side)]; left != 0; left &= left - 1) cells.add(board_.cell(lowest(left)));
    return cells;
}

}  // namespace movetext::games::draughts
