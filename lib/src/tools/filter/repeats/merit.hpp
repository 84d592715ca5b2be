#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "record/game.hpp"

namespace movetext::tools {

/// Of two copies of a game the higher wins, from the first number on: whether it is valid, its half-moves, its
/// annotations, its other comments, and its tags.
using Merit = std::array<std::uint32_t, 5>;

Merit merit_of(const record::Game& game);

/// Words that follow "which", such as "is longer". The merits must differ.
std::string_view advantage(const Merit& better, const Merit& worse);

}  // namespace movetext::tools
