#pragma once

#include "games/family.hpp"

namespace movetext::games::chess {

Family variants_family();

}  // namespace movetext::games::chess
