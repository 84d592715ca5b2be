#include "games/draughts/san_parse.hpp"

#include <fmt/core.h>

namespace movetext::games::draughts {

std::string SquareName::text() const {
    return algebraic() ? fmt::format("{}{}", static_cast<char>('a' + file), number) : std::to_string(number);
}

std::string why_no_square(const Board& board, SquareName name) {
    if (name.algebraic()) {
        const Layout& layout = *board.layout();
        const bool inside = name.file < layout.files && name.number >= 1 && name.number <= layout.ranks;
        return fmt::format("{} is {}", name.text(), inside ? "not a playing square" : "off the board");
    }
    if (!board.has_numbers()) return "the squares of this board have no numbers";
    return fmt::format("there is no square {} on a board of {}", name.number, board.squares().size());
}

bool may_land(const Board& board, const Route& route, int jump, Square square) {
    const Jump& made = route.jumps[jump];
    if (jump + 1 == route.length || route.jumps[jump + 1].direction != made.direction) return square == made.landing;
    for (Square at = made.landing; at != route.jumps[jump + 1].victim; at = board.next(at, made.direction)) {
        if (at == square) return true;
    }
    return false;
}

bool passes(const Board& board, const Route& route, int jumps, const Written& written) {
    int named = 1;
    for (int jump = 0; jump < jumps && named < written.size - 1; ++jump) {
        if (may_land(board, route, jump, written.squares[named])) ++named;
    }
    return named == written.size - 1;
}

}  // namespace movetext::games::draughts
