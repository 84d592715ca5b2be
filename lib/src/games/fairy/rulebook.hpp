#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/fairy/piece.hpp"

namespace movetext::games::fairy {

/// A definition with the tables that play needs.
class Rulebook : public Definition {
public:
    explicit Rulebook(const Definition& definition);

    SquareSet board() const { return board_; }
    Cell cell_of(Square square) const { return rank_of(square) * files + file_of(square); }
    Square square_of(Cell cell) const { return square_at(cell % files, cell / files); }
    SquareSet neighbours(Square square) const { return neighbours_[square]; }

    bool has(char letter) const { return text::is_letter(letter) && piece(letter).man != no_man; }
    const Piece& piece(Man man) const { return pieces_[places_[man_number(man)]]; }
    bool is_one_of(Types types, Man man) const { return holds(types, piece(man).type); }
    /// The men of a side, in the order of their types.
    std::span<const Man> men(Side side) const { return men_[index(side)]; }
    /// What a pawn of that side may become.
    std::span<const Man> promotions(Side side) const { return promotions_[index(side)]; }

    /// The piece of a move that names none.
    char pawn_letter() const { return pawn_letter_; }
    /// The pieces' letters in upper case, second letters included.
    const std::string& all_letters() const { return all_letters_; }
    /// The man that a letter stands for, which differs for a second letter.
    Man man_lettered(char letter) const { return piece(letter).man; }

private:
    SquareSet board_;
    std::array<SquareSet, nowhere + 1> neighbours_;
    std::vector<Piece> pieces_;              ///< the first stands for no piece
    std::array<std::uint8_t, 64> places_{};  ///< in `pieces_`, by man_number
    BySide<std::vector<Man>> men_;
    BySide<std::vector<Man>> promotions_;
    std::string all_letters_;
    char pawn_letter_ = 0;
};

}  // namespace movetext::games::fairy
