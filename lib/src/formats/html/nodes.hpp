#pragma once

#include "record/move_tree.hpp"
#include "text/json_output.hpp"

namespace movetext::formats {

/// The keys `nodes`, `result` and `findings` of a game in the page, into an object that is open.
void write_play(const record::Game& game, record::Walker& walker, std::string_view notation, text::JsonOutput& json);

}  // namespace movetext::formats
