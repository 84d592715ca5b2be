#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "record/game.hpp"

namespace movetext::tools {

/// Of two copies of a game the higher wins, from the first number on: whether it is valid, its half-moves,
/// whether it has a result, its annotations, its other comments, and its tags.
using Merit = std::array<std::uint32_t, 6>;

/// Only how much of the game itself it has: its half-moves and its result.
inline Merit extent_of(const Merit& merit) {
    return {0, merit[1], merit[2]};
}

Merit merit_of(const record::Game& game);

/// Words that follow "which", such as "is longer". The merits must differ.
std::string_view advantage(const Merit& better, const Merit& worse);

}  // namespace movetext::tools
