#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/board/diagram.hpp"
#include "render/marks.hpp"
#include "render/svg/surface.hpp"

namespace movetext::render {

/// SVG elements that stay within `width` and `height` of their origin, and where that origin is put.
struct Stamp {
    std::string drawing;
    int x = 0;
    int y = 0;
    int width = cell_size;
    int height = cell_size;
};

/// Stamps, the lowest first. Most recur from one position to the next, so an output needs to draw each only once.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Stamp> stamps;

    /// Puts another picture's stamps at a place, and grows to hold them.
    void place(Picture part, int x, int y);
    void add_below(Picture part) { place(std::move(part), 0, height); }
};

struct PictureStyle {
    bool flip = false;
    Medium medium = Medium::screen;
    bool empty_hands = false;  ///< keep their room, so that the frames of a game have one size
};

/// A position with its last move, its marks, and any pieces in hand above and below it.
Picture board_picture(const games::Diagram& diagram, PictureStyle style, std::span<const Mark> marks = {});

/// How marks of several colours are told apart on paper, such as "green solid, red dashed"; empty for one colour.
std::string marks_legend(std::span<const Mark> marks);

/// The plain ground of a row above or below a board.
Picture strip_picture(int width, int height, std::string_view color = "#edebe9");

}  // namespace movetext::render
