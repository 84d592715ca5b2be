#pragma once

#include <memory>

#include "games/board/diagram.hpp"
#include "games/chess/state.hpp"
#include "games/notation/letters.hpp"

namespace movetext::games::chess {

/// The members of games::Rules that only describe a state or a move.
class View {
public:
    static const std::shared_ptr<const Layout>& layout();

    static bool shuffled_castling(const State& state) { return state.shuffled; }
    static bool may_repeat(const State& a, const State& b) { return a.board.occupied() == b.board.occupied(); }

    static char man_at(const State& state, Cell cell) {
        const Role role = state.board.role_at(Square::at(cell));
        return role == Role::none ? Diagram::empty : letter_for(state.board.side_at(Square::at(cell)), letter_of(role));
    }
    static CellSet cells_of(const State& state, Side side) { return CellSet{state.board.men(side)}; }
    static CellSet cells_lettered(const State& state, char letter) {
        const Role role = role_of(text::to_upper(letter));
        return CellSet{role == Role::none ? 0 : state.board.men(side_of_letter(letter), role)};
    }
    static std::string hands(const State& state);
    static CellSet attackers(const State& state, Cell cell) {
        const Board& board = state.board;
        return CellSet{board.attackers(Square::at(cell), Side::white, board.occupied()) |
                       board.attackers(Square::at(cell), Side::black, board.occupied())};
    }

    static MoveCode encode(const State& /*before*/, Move move) { return pack(move); }
    static Move decode(const State& /*before*/, MoveCode code) { return unpack(code); }
    static MoveDetails details(const State& before, Move move);
};

}  // namespace movetext::games::chess
