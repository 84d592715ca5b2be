#pragma once

#include <memory>

#include "games/position.hpp"
#include "games/server/laws.hpp"

namespace movetext::games::server {

std::unique_ptr<Position> start_position(const Variant& variant, std::shared_ptr<const Laws> laws);

}  // namespace movetext::games::server
