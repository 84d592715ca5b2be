#pragma once

#include <string_view>

#include "games/position.hpp"

namespace movetext::fuzz {

/// The FEN that the position writes must read back as the same position.
void check_fen(const games::Position& position);

/// Plays the word if it is legal, and then it must be one of the generator's moves, with the same effect.
/// If it is refused, the position must not change, and a legal move is played in its place.
void check_word(games::Position& position, std::string_view word);

}  // namespace movetext::fuzz
