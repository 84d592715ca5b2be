#pragma once

#include "record/game.hpp"

namespace movetext::record {

/// Asserts what holds of every game that has been replayed. With NDEBUG it does nothing.
void check_invariants(const Game& game);

}  // namespace movetext::record
