#pragma once

#include <string>

#include "render/board_view.hpp"

namespace movetext::render {

/// In SVG units.
inline constexpr int cell_size = 100;

/// On a screen a board has colours, and its coordinates inside its cells. On paper it is grey, with them outside.
enum class Medium : std::uint8_t { screen, paper };

/// Where the cells of a board lie in its drawing.
struct BoardGeometry {
    BoardView view;
    Medium medium = Medium::screen;

    bool on_points() const { return view.layout.surface == games::Surface::river; }
    int margin() const { return medium == Medium::paper ? 56 : on_points() ? 44 : 0; }
    /// Where a column or row starts.
    int edge(int count) const { return margin() + count * cell_size; }
    int centre(int count) const { return edge(count) + cell_size / 2; }
    int width() const { return edge(view.layout.files) + margin(); }
    int height() const { return edge(view.layout.ranks) + margin(); }
};

/// The empty board with its coordinates or square numbers, as SVG elements.
std::string surface_drawing(const BoardGeometry& board);

}  // namespace movetext::render
