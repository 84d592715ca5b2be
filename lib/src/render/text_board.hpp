#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/board/diagram.hpp"

namespace movetext::render {

struct BoardStyle {
    bool color = false;
    bool ascii = false;
    bool flip = false;
};

/// A board for the terminal, with coordinates, the last move, a check and any pieces in hand, but not its notes.
/// The lines have no line ends and may differ in width.
std::vector<std::string> board_lines(const games::Diagram& diagram, const BoardStyle& style);

/// Pieces, given by their letters, as they are shown beside a board.
std::string piece_row(const games::Layout& layout, std::string_view letters, const BoardStyle& style);

}  // namespace movetext::render
