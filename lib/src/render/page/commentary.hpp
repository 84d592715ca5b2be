#pragma once

#include <span>
#include <string>

#include "formats/json_output.hpp"
#include "games/diagram.hpp"

namespace movetext::render {

/// A node's keys for the prose, clock, evaluation and arrows in its comments.
void write_commentary(std::span<const std::string> comments, const games::Layout& layout, formats::JsonOutput& json);

/// A key with a list of cells, unless there are none.
void write_cells(std::string_view key, std::span<const games::Cell> cells, formats::JsonOutput& json);

}  // namespace movetext::render
