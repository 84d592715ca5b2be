#pragma once

#include <span>
#include <string>
#include <vector>

#include "render/captions.hpp"
#include "render/text_board.hpp"

namespace movetext::render {

/// Moves of the main line in two columns, the first mover's on the left.
/// The game must have a variant.
std::vector<std::string> score_sheet(const record::Game& game, std::span<const ShownMove> moves,
                                     const BoardStyle& style);

}  // namespace movetext::render
