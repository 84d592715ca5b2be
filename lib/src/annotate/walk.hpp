#pragma once

#include <memory>

#include "games/position.hpp"
#include "record/game.hpp"

// Going through the main line of a valid game again. What the rules refuse now is a fault of ours, and is thrown.
namespace movetext::annotate {

/// The position before the first move.
std::unique_ptr<games::Position> starting_position(const record::Game& game);

games::Signs play_move(games::Position& position, const record::Move& move);

/// Takes up the position that the record sets up after the move. False if there is none.
bool follow_set_up(games::Position& position, const record::Move& move);

}  // namespace movetext::annotate
