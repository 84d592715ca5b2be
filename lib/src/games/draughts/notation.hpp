#pragma once

#include "games/verdicts.hpp"

namespace movetext::games::draughts::notation {

inline constexpr Notation numeric = own_notation(0);
inline constexpr Notation algebraic = own_notation(1);
inline constexpr Notation from_black = own_notation(2);
inline constexpr Notation full = Notation::coordinates;

}  // namespace movetext::games::draughts::notation
