#pragma once

#include <string>
#include <string_view>

namespace movetext::render {

/// The character on a piece, as SVG path data for pen strokes in a square of 100 units, so that it needs no font.
/// It knows the capitals A to Z and xiangqi's fourteen characters, and is empty for any other.
std::string strokes_of(std::string_view character);

}  // namespace movetext::render
