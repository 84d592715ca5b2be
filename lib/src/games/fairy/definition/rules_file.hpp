#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/family.hpp"

namespace movetext::games::fairy {

/// The games that a rules file defines. Each mistake adds "FILE:LINE: key: cause" to `problems` and sets the `fault`
/// of its own game and of that game's children; the other games stay usable.
Family read_rules(std::string_view text, std::string_view source_name, std::vector<std::string>& problems);

}  // namespace movetext::games::fairy
