#pragma once

#include <span>
#include <string>

#include "games/board/diagram.hpp"
#include "record/commands.hpp"
#include "text/json_output.hpp"

namespace movetext::formats {

/// A node's keys for the prose, clock, evaluation and arrows in its comments.
void write_commentary(const record::Commentary& commentary, const games::Layout& layout, text::JsonOutput& json);

/// A key with a list of cells, unless there are none.
void write_cells(std::string_view key, std::span<const games::Cell> cells, text::JsonOutput& json);

}  // namespace movetext::formats
