#pragma once

#include "games/family.hpp"

namespace movetext::games::draughts {

/// Family::infer for draughts.
void infer(std::span<const Variant> variants, const Clues& clues, std::vector<const Variant*>& candidates);

/// Family::by_game_type for draughts: `number[,colour,width,height,notation[,invert]]`.
const Variant* by_game_type(std::span<const Variant> variants, std::string_view tag);

}  // namespace movetext::games::draughts
