#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/material.hpp"
#include "games/position.hpp"
#include "render/captions.hpp"
#include "render/text_board.hpp"

namespace movetext::render {

/// A position to show, and what is known round it.
struct Scene {
    const games::Position& position;
    const record::Game* game = nullptr;  ///< null for a position on its own
    const ShownMove* last_move = nullptr;
    bool final = false;                 ///< the main line goes no further
    games::LostPieces* lost = nullptr;  ///< kept from scene to scene by whoever shows every position of a game
};

/// The board with the players, the result and the material beside it, and the FEN below. Where `width` leaves no
/// room beside the board, they go under it.
std::vector<std::string> game_card(const Scene& scene, const BoardStyle& style, std::optional<std::size_t> width);

}  // namespace movetext::render
