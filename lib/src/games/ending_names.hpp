#pragma once

#include <array>
#include <string_view>

namespace movetext::games {

/// Every Ending::name that some game gives, so that a query can tell a misspelt one from one that no game reached.
inline constexpr auto ending_names = std::to_array<std::string_view>(
    {"checkmate", "stalemate", "insufficient-material", "fivefold-repetition", "seventy-five-moves", "no-moves",
     "no-pieces", "first-king", "explosion", "extinction", "goal", "checks", "three-checks", "king-in-centre",
     "race-won", "race-drawn"});

}  // namespace movetext::games
