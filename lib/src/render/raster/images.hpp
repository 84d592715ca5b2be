#pragma once

#include <chrono>
#include <span>
#include <string>

#include "render/svg/sheet.hpp"

// Files of pixels. There must be a board at least, and `size` is the width of the widest in pixels.
namespace movetext::render {

/// What svg_sheet() shows. Throws io::Error if the picture would be too large.
std::string png_sheet(std::span<const Figure> boards, int size);

/// A frame for each board. The last stays longer, before the animation begins again.
std::string gif_animation(std::span<const Figure> boards, int size, std::chrono::milliseconds delay);

}  // namespace movetext::render
