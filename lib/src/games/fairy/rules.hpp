#pragma once

#include <memory>

#include "games/fairy/definition/definition.hpp"
#include "games/position.hpp"

namespace movetext::games::fairy {

/// Builds the tables of a definition that has no mistakes, and sets up its start.
std::unique_ptr<Position> start_position(const Variant& variant, const Definition& definition);

}  // namespace movetext::games::fairy
