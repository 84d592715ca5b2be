#pragma once

#include "games/family.hpp"

namespace movetext::games::chess {

/// The facts that games on the orthodox board share: notations, languages and draw rules.
Variant orthodox_variant();

Family family();

}  // namespace movetext::games::chess
