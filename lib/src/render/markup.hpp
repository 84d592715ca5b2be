#pragma once

#include <string>
#include <string_view>

namespace movetext::render {

/// Text as it may stand in an SVG or HTML element or quoted attribute.
std::string markup_text(std::string_view text);

}  // namespace movetext::render
