#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats::chessbase {

/// Decodes a frame whose parts are the game's records: its header, White, Black, the tournament, the annotator, the
/// moves and the annotations. The last part says why one of those two could not be had whole, or is empty.
void decode_game(Decoding& decoding, record::Game& game);

}  // namespace movetext::formats::chessbase
