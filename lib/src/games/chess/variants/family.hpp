#pragma once

#include "games/family.hpp"

namespace movetext::games::server {

Family family();

}  // namespace movetext::games::server
