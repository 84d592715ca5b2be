#pragma once

#include <string>
#include <vector>

#include "games/chess/board.hpp"
#include "games/wording.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {

/// "the knight on c6", or "the rook on a1 and the bishop on b5".
inline std::string name_men(const Board& board, Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : Each{squares}) {
        names.push_back("the " + std::string{name_of(board.role_at(square))} + " on " + square.name());
    }
    return text::list_in_words(names, "and");
}

}  // namespace movetext::games::chess
