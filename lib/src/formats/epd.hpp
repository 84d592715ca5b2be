#pragma once

#include <string>

#include "record/game.hpp"

namespace movetext::formats {

/// Appends a line for each position of the main line. The game must have been read with its FENs.
void write_epd(const record::Game& game, std::string& out);

}  // namespace movetext::formats
