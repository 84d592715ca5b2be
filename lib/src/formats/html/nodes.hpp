#pragma once

#include "record/move_tree.hpp"
#include "text/json_output.hpp"

namespace movetext::formats {

/// The keys `nodes`, `result` and `findings` of a game in the page, into an object that is open.
void write_play(const record::Game& game, record::Walker& walker, std::string_view notation, text::JsonOutput& json);

/// A list of the nodes that may follow the position, without their `ply`.
void write_legal_moves(games::Position& position, text::JsonOutput& json);

}  // namespace movetext::formats
