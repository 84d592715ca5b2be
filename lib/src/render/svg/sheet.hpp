#pragma once

#include <optional>
#include <span>
#include <string>

#include "render/svg/picture.hpp"

namespace movetext::render {

struct CaptionedDiagram {
    games::Diagram diagram;
    std::string caption;
    BarTexts bars;  ///< for an animation
};

/// One SVG document. A single board fills it, with its caption as the title; several stand in rows, captioned.
/// `size` is the width of the widest board in pixels.
std::string svg_sheet(std::span<const CaptionedDiagram> boards, bool flip, std::optional<int> size = {});

/// The same boards in the same places, as one picture.
Picture sheet_picture(std::span<const CaptionedDiagram> boards, bool flip);

/// Pixels to the SVG unit, so that the widest board is `size` pixels wide.
double scale_for(std::span<const CaptionedDiagram> boards, int size);

}  // namespace movetext::render
