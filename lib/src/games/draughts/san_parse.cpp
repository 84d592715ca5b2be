#include "games/draughts/san_parse.hpp"

#include <fmt/format.h>
#include "games/draughts/rules.hpp"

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

std::optional<Shorthand> Draughts::shorthand(Steps /*steps*/, std::string_view word, int /*dialect*/) const {
    if (!facts_.writing.algebraic || word.size() < 2) return std::nullopt;
    const int from_file = word[0] - 'a';
    word.remove_prefix(is_separator(word[1]) ? 2 : 1);
    const int to_file = word.empty() ? -1 : word[0] - 'a';
    if (std::min(from_file, to_file) < 0 || std::max(from_file, to_file) >= facts_.board.files) return std::nullopt;
    Shorthand move{.from = layout()->file_cells(from_file), .to = layout()->file_cells(to_file)};
    if (word.size() == 1) return move;
    const auto target = take_square(word);
    if (!target || !word.empty() || target->on(board_) == nowhere) return std::nullopt;
    move.to = {};
    move.to.add(board_.cell(target->on(board_)));
    return move;
}

}  // namespace movetext::games::draughts
