#pragma once

#include <optional>
#include <span>
#include <string>

#include "render/svg/figure.hpp"

namespace movetext::render {

/// One SVG document with the figures in rows. `size` is the width of the widest board in pixels.
std::string svg_sheet(std::span<const Figure> figures, std::optional<int> size = {});

/// The same figures in the same places, as one picture.
Picture sheet_picture(std::span<const Figure> figures);

/// Pixels to the SVG unit, so that the widest board is `size` pixels wide.
double scale_for(std::span<const Figure> figures, int size);

}  // namespace movetext::render
