#pragma once

#include <string>
#include <string_view>

#include "games/board/diagram.hpp"

// How a game looks with its colours swapped.
namespace movetext::query {

/// The same file and the opposite rank. A draughts board is turned round instead, so that dark squares stay dark.
games::Cell mirrored_cell(const games::Layout& layout, games::Cell cell);
games::CellSet mirrored_cells(const games::Layout& layout, games::CellSet cells);

/// A move or a square, as it is written for the mirrored board.
std::string mirrored_word(const games::Layout& layout, std::string_view word);

/// `WhiteElo` for `BlackElo`, and the other way round. Any other name stays.
std::string mirrored_tag_name(std::string_view name);

/// `0-1` for `1-0`.
std::string mirrored_result(std::string_view result);

}  // namespace movetext::query
