#pragma once

#include <string>
#include <vector>

#include "games/diagram.hpp"

namespace movetext::render {

struct CaptionedDiagram {
    games::Diagram diagram;
    std::string caption;
};

/// One SVG document. A single board fills it, with its caption as the title; several stand in rows, captioned.
std::string svg_sheet(const std::vector<CaptionedDiagram>& boards, bool flip);

}  // namespace movetext::render
