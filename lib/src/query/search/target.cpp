#include "query/search/target.hpp"

#include "games/board/key.hpp"
#include "games/notation/letters.hpp"

namespace movetext::query {

void Structure::count_men(const games::Position& position) {
    material_.clear();
    pawn_letters_.clear();
    letters_.clear();
    for (const games::PieceKind& kind : position.layout().pieces) {
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            const char letter = games::letter_for(side, kind.letter);
            letters_ += letter;
            material_ += static_cast<char>(position.cells_of(letter).count());
            if (kind.shape == games::Shape::pawn) pawn_letters_ += letter;
        }
    }
    hash_material();
    place_pawns(position);
}

void Structure::take_man(const games::Position& position, char letter) {
    --material_.at(letters_.find(letter));
    hash_material();
    place_pawns(position);
}

void Structure::hash_material() {
    std::uint64_t sum = 0;
    for (const char count : material_) sum = sum * 257 + static_cast<unsigned char>(count);
    material_hash_ = games::fold_key(1, sum);
}

void Structure::place_pawns(const games::Position& position) {
    hash_ = material_hash_;
    for (const char letter : pawn_letters_) hash_ = games::fold_key(hash_, position.cells_of(letter).digest());
}

std::uint64_t Structure::board_hash(const games::Position& position) const {
    const std::uint64_t white = games::fold_key(hash_, position.cells_of(games::Side::white).digest());
    return games::fold_key(white, position.cells_of(games::Side::black).digest());
}

Target Target::with_board_of(const games::Position& position) {
    Structure structure;
    structure.count_men(position);
    return {.board = Board{structure.hash(), structure.board_hash(position)},
            .fewest_men = count_men(position),
            .most_men = count_men(position)};
}

}  // namespace movetext::query
