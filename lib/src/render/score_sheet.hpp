#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "record/game.hpp"
#include "render/text_board.hpp"

namespace movetext::render {

/// The first `moves` moves of the main line in two columns, the first mover's on the left.
/// The game must have a variant.
std::vector<std::string> score_sheet(const record::Game& game, std::size_t moves, const BoardStyle& style);

}  // namespace movetext::render
