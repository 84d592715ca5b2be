#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "render/captions.hpp"
#include "render/text_board.hpp"

namespace movetext::render {

/// A position to show, and what is known round it.
struct Scene {
    const games::Position& position;
    const record::Game* game = nullptr;  ///< null for a position on its own
    const ShownMove* last_move = nullptr;
    bool final = false;  ///< the main line goes no further
};

/// The board with the players, the result and the material beside it, and the FEN below. Where `width` leaves no
/// room beside the board, they go under it.
std::vector<std::string> game_card(const Scene& scene, const BoardStyle& style, std::optional<std::size_t> width);

}  // namespace movetext::render
