#pragma once

#include <memory>

#include "games/chess/variants/variant_rules.hpp"
#include "games/position.hpp"

namespace movetext::games::server {

std::unique_ptr<Position> start_position(const Variant& variant, std::shared_ptr<const Laws> laws);

}  // namespace movetext::games::server
