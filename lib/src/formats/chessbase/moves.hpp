#pragma once

#include <string_view>

#include "formats/decoder.hpp"

namespace movetext::formats::chessbase {

/// The flags and the length that open a game in the `.cbg` file.
inline constexpr std::size_t moves_head_bytes = 4;

/// Gives the game any start and variant of its record in the `.cbg` file, and the decoding's tree its moves.
void add_moves(std::string_view record, Decoding& decoding, record::Game& game);

}  // namespace movetext::formats::chessbase
