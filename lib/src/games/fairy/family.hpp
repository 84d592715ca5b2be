#pragma once

#include "games/family.hpp"

namespace movetext::games::fairy {

/// The built-in games that are defined as a rules file would define them.
Family family();

}  // namespace movetext::games::fairy
