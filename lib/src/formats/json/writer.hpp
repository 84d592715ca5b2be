#pragma once

#include <string>
#include <string_view>

#include "record/game.hpp"

namespace movetext::formats {

inline constexpr int json_format = 1;

/// Appends a game as one line of JSON, without the line end. `file` is where it was read; it may be empty.
void write_json(const record::Game& game, std::string_view file, std::string& out);

}  // namespace movetext::formats
