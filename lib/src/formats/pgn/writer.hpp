#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "record/game.hpp"

namespace movetext::formats {

/// PDN differs in always naming its GameType, and in writing `!` and `?` for their NAGs.
enum class Flavour : std::uint8_t { pgn, pdn };

/// Appends a valid game in export form, or an invalid one as it was read, and then a blank line.
void write_pgn(const record::Game& game, Flavour flavour, std::string& out);

/// Appends a game as it was read, in UTF-8, and then a blank line.
void write_source(const record::Game& game, std::string& out);

void write_tag(std::string_view name, std::string_view value, std::string& out);

/// As a Move's `half_move`, it leaves the move without a number.
inline constexpr int unnumbered = -1;

/// Appends the moves in lines under 80 columns, and then the result, if there is one.
void write_movetext(const record::Line& line, std::string_view result, Flavour flavour, std::string& out);

}  // namespace movetext::formats
