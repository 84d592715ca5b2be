#pragma once

#include <cstdint>
#include <string_view>

#include "formats/decoder.hpp"

// A game's record in the `.cba` file.
namespace movetext::formats::chessbase {

/// It ends with the length of the whole record, in four bytes.
inline constexpr std::size_t annotations_head_bytes = 14;

/// Adds them to the decoding's tree, which has its moves. False if they are damaged. A `verdict` other than 0 is a
/// glyph for the last move.
bool add_annotations(std::string_view record, std::uint32_t verdict, Decoding& decoding, record::Game& game);

/// The bytes of the comments, a line for each, without the signs of ChessBase's font.
std::string prose_in(std::string_view record);

/// The entries that add_annotations() passes over, such as videos, medals and training questions.
std::size_t count_left_out(std::string_view record);

}  // namespace movetext::formats::chessbase
