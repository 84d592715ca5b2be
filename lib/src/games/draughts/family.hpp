#pragma once

#include "games/family.hpp"

namespace movetext::games::draughts {

Family family();

}  // namespace movetext::games::draughts
