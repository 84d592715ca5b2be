#pragma once

#include <string>

#include "command/option.hpp"

namespace movetext::apps {

std::string help_text(const Tool& tool);

/// In roff, for section 1.
std::string manual_page(const Tool& tool);

}  // namespace movetext::apps
