#pragma once

#include "games/family.hpp"

namespace movetext::games::othello {

Family family();

}  // namespace movetext::games::othello
