#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/chess/variants/movegen.hpp"

namespace movetext::games::server {

using History = std::span<const Step<State, Move>>;

struct Objection {
    std::string cause;
    std::vector<Move> instead;  ///< an ambiguous move's readings, or the captures that were due
};

/// Why resolve_written() refuses the move after the last of the steps.
Objection why_refused(const Laws& laws, History history, const chess::Written& parsed);

}  // namespace movetext::games::server
