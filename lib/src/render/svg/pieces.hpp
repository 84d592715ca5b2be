#pragma once

#include <string>

#include "games/board/diagram.hpp"
#include "render/svg/surface.hpp"

namespace movetext::render {

/// A piece as an SVG group that fills a square of 100 units. It needs no font.
std::string piece_drawing(const games::Layout& layout, char letter, Medium medium = Medium::screen);

}  // namespace movetext::render
