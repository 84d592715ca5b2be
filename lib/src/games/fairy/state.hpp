#pragma once

#include <array>
#include <cstdint>

#include "games/fairy/definition/definition.hpp"

namespace movetext::games::fairy {

/// A man is his FEN letter: upper case for White.
using Man = char;
inline constexpr Man no_man = 0;
inline constexpr int lower_case_bit = 'a' - 'A';

constexpr Side side_of(Man man) {
    return (man & lower_case_bit) == 0 ? Side::white : Side::black;
}
constexpr Man man_of(Side side, char letter) {
    return static_cast<Man>((letter & ~lower_case_bit) | (side == Side::white ? 0 : lower_case_bit));
}
/// Below 64, and different for each man.
constexpr std::size_t man_number(Man man) {
    return static_cast<std::size_t>(man & 63);
}

enum class Wing : std::uint8_t { king, queen };

struct Move {
    enum class Kind : std::uint8_t {
        ordinary,
        double_step,
        shot,      ///< a rifle capture: the man stays where he is
        castling,  ///< `to` is the rook's square
        drop,
        suicide,  ///< `from` and `to` are the same
        pass,
    };

    SquareSet removed;  ///< the men that it takes, an explosion apart
    Square from = nowhere;
    Square to = nowhere;
    Kind kind = Kind::ordinary;
    Man placed = no_man;  ///< what is dropped, or what a pawn becomes

    Wing wing() const { return to > from ? Wing::king : Wing::queen; }
    bool captures() const { return !removed.empty() && kind != Kind::suicide; }
};

struct State {
    BySide<SquareSet> men;
    SquareSet promoted;                         ///< former pawns, kept only where captured men go to a hand
    SquareSet passed;                           ///< where `passer` can be taken en passant
    std::array<Man, nowhere + 1> board{};       ///< `nowhere` is always empty
    std::array<Man, nowhere + 1> unpromoted{};  ///< what a man was before he turned into his Piece::promotes_to
    std::array<std::uint8_t, 64> hands{};       ///< by man_number
    BySide<Square> kings{nowhere, nowhere};
    std::array<Square, 4> castling_rooks{nowhere, nowhere, nowhere, nowhere};
    BySide<Square> castlers{nowhere, nowhere};  ///< the pieces that castle with them, while a right remains
    BySide<std::uint8_t> checks_needed{};
    Square passer = nowhere;
    Side turn = Side::white;
    bool in_check = false;
    bool pawn_dropped = false;  ///< the last move dropped a shogi pawn
    bool shuffled = false;
    int quiet_plies = 0;
    int half_move = 0;

    SquareSet men_of(Side side) const { return men[index(side)]; }
    SquareSet occupied() const { return men[0] | men[1]; }
    Square king(Side side) const { return kings[index(side)]; }
    int in_hand(Man man) const { return hands[man_number(man)]; }
    Square& castling_rook(Side side, Wing wing) { return castling_rooks[2 * index(side) + static_cast<int>(wing)]; }
    Square castling_rook(Side side, Wing wing) const {
        return castling_rooks[2 * index(side) + static_cast<int>(wing)];
    }

    SquareSet squares_of(Man man) const {
        SquareSet found;
        for (const Square square : men_of(side_of(man))) {
            if (board[square] == man) found.add(square);
        }
        return found;
    }
    void put(Square square, Man man) {
        board[square] = man;
        men[index(side_of(man))].add(square);
    }
    Man lift(Square square) {
        const Man man = board[square];
        board[square] = no_man;
        men[index(side_of(man))].remove(square);
        return man;
    }
};

}  // namespace movetext::games::fairy
