#pragma once

#include "render/move_tree.hpp"
#include "text/json_output.hpp"

namespace movetext::formats {

/// The keys `nodes`, `result` and `findings` of a game in the page, into an object that is open.
/// `start` is the game's starting position, which this plays on, or null if it has no board.
void write_play(const record::Game& game, games::Position* start, text::JsonOutput& json);

}  // namespace movetext::formats
