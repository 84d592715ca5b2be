#pragma once

#include <cstdint>

#include "games/chess/state.hpp"

namespace movetext::games::chess {

/// The Zobrist hash that Polyglot opening books use.
std::uint64_t polyglot_key(const State& state);

}  // namespace movetext::games::chess
