#pragma once

#include "games/family.hpp"

namespace movetext::games::xiangqi {

Family family();

}  // namespace movetext::games::xiangqi
