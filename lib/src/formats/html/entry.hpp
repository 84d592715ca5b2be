#pragma once

#include <cstdint>

#include "record/game.hpp"
#include "text/json_output.hpp"

namespace movetext::formats {

/// What the viewer's list shows, sorts and searches by: an `Entry` of web/data.js. A `number` of 0 is left out.
void write_entry(const record::Game& game, std::uint64_t number, text::JsonOutput& json);

}  // namespace movetext::formats
