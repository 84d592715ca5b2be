#include "query/search/target.hpp"

#include <vector>

#include "games/board/key.hpp"
#include "games/notation/letters.hpp"

namespace movetext::query {
namespace {

games::CellSet men_of_kind(const games::Position& position, std::size_t kind) {
    return position.cells_of(
        games::letter_for(static_cast<games::Side>(kind % 2), position.layout().pieces[kind / 2].letter));
}

}  // namespace

BoardHashes BoardHashes::of_man(std::size_t kind, bool is_pawn, games::Cell cell) {
    const auto term = [&](games::Cell at) {
        return games::fold_key(1, (kind + 1) << 16 | static_cast<std::uint16_t>(at));
    };
    return {static_cast<std::uint32_t>(term(cell) >> 32),
            static_cast<std::uint32_t>(term(is_pawn ? cell : games::no_cell))};
}

BoardHashes BoardHashes::of(const games::Position& position) {
    const std::vector<games::PieceKind>& pieces = position.layout().pieces;
    BoardHashes sum;
    for (std::size_t kind = 0; kind < 2 * pieces.size(); ++kind) {
        for (const games::Cell cell : men_of_kind(position, kind))
            sum = sum + of_man(kind, pieces[kind / 2].shape == games::Shape::pawn, cell);
    }
    return sum;
}

std::string material_of(const games::Position& position) {
    std::string material;
    for (std::size_t kind = 0; kind < 2 * position.layout().pieces.size(); ++kind)
        material += static_cast<char>(men_of_kind(position, kind).count());
    return material;
}

Target Target::with_board_of(const games::Position& position) {
    return {.board = BoardHashes::of(position), .fewest_men = count_men(position), .most_men = count_men(position)};
}

}  // namespace movetext::query
