#pragma once

#include <string>

#include "render/board_view.hpp"

namespace movetext::render {

// In SVG units. The top left cell starts at (board_margin, board_margin).
inline constexpr int cell_size = 100;
inline constexpr int board_margin = 40;

/// The width of so many files, or the height of so many ranks, with both margins.
constexpr int board_extent(int cells) {
    return cells * cell_size + 2 * board_margin;
}

/// Where a column or row starts.
constexpr int cell_edge(int count) {
    return board_margin + count * cell_size;
}

/// The empty board with its frame, coordinates and square numbers, as SVG elements.
std::string surface_drawing(const BoardView& view);

}  // namespace movetext::render
