#pragma once

#include <span>
#include <vector>

#include "games/board/diagram.hpp"

namespace movetext::annotate {

/// The least change of material that is worth a note: two pawns or their like, or one man in draughts.
/// It is out of reach in a game without material.
int notable_material(const games::Layout& layout);

/// `balances` holds the material at the start and after each half-move. Gives the places in it where an exchange is
/// over and has left the balance at least `notable` from the last such place.
std::vector<std::size_t> find_swings(std::span<const int> balances, int notable);

}  // namespace movetext::annotate
