#include "games/fairy/rulebook.hpp"

namespace movetext::games::fairy {

Rulebook::Rulebook(const Definition& definition) : Definition{definition}, pieces_(1) {
    for (int rank = 0; rank < ranks; ++rank) {
        for (int file = 0; file < files; ++file) board_.add(square_at(file, rank));
    }
    for (const Square square : board_) {
        for (const Offset step : orthogonals) {
            const Offset diagonal{step.files - step.ranks, step.files + step.ranks};
            neighbours_[square].add(shifted(square, step));
            neighbours_[square].add(shifted(square, diagonal));
        }
    }
    for (Type type = 0; type < type::count; ++type) {
        if (letters[type] == 0) continue;
        for (const Side side : {Side::white, Side::black}) {
            const Piece& piece = pieces_.emplace_back(make_piece(*this, board_, type, side));
            places_[man_number(piece.man)] = static_cast<std::uint8_t>(pieces_.size() - 1);
            men_[index(side)].push_back(piece.man);
            if (holds(promotion_types[index(side)], type) && type != type::king) {
                promotions_[index(side)].push_back(piece.man);
            }
            if (piece.is_pawn && pawn_letter_ == 0) pawn_letter_ = letters[type];
        }
    }
    if (pawn_letter_ == 0) pawn_letter_ = 'P';
    all_letters_.assign(men_[0].begin(), men_[0].end());
    for (const auto& [type, letter] : synonyms) {
        if (has(letter)) continue;
        all_letters_ += letter;
        for (const Side side : {Side::white, Side::black})
            places_[man_number(man_of(side, letter))] = places_[man_number(man_of(side, letters[type]))];
    }
}

}  // namespace movetext::games::fairy
