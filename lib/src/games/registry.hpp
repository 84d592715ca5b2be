#pragma once

#include <vector>

#include "games/family.hpp"

namespace movetext::games {

/// Chess first; an unnamed record goes to the first family that claims it.
std::vector<Family> built_in_families();

}  // namespace movetext::games
