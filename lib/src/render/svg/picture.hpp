#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/board/diagram.hpp"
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
};

/// The words in the bars above and below a board.
struct BarTexts {
    std::array<std::string, 2> players;  ///< by side
    std::string above;                   ///< these two give way to pieces in hand
    std::string below;
};

struct PictureStyle {
    bool flip = false;
    Medium medium = Medium::screen;
};

/// A position with its last move. The bars are drawn if they have texts or there are pieces in hand.
Picture board_picture(const games::Diagram& diagram, PictureStyle style, const BarTexts* texts = nullptr);

}  // namespace movetext::render
