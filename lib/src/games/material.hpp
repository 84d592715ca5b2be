#pragma once

#include <string>

#include "games/position.hpp"

namespace movetext::games {

/// The letters of the side's pieces that were taken on the way to the position, the most valuable kinds first.
std::string lost_pieces(const Position& position, Side side);

/// White's material less Black's, on the board and in hand.
int material_balance(const Diagram& diagram);

/// False where pieces change sides instead of being taken.
bool has_material(const Layout& layout);

}  // namespace movetext::games
