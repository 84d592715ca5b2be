#pragma once

#include <array>
#include <span>

#include "formats/decoder.hpp"

namespace movetext::formats::chessbase {

/// A game's records in the files of names: White, Black, the tournament, the annotator, the source and the two teams.
using NameRecords = std::span<const std::string_view, 7>;

/// White's last and first name, Black's, the event, the site, the annotator, the source's title and publisher, and the
/// two teams, as bytes.
std::array<std::string_view, 11> names_in(NameRecords records);

/// Decodes a frame whose parts are the game's header, its NameRecords, its moves and its annotations. The last part
/// says why one of those two could not be had whole, or is empty.
void decode_game(Decoding& decoding, record::Game& game);

}  // namespace movetext::formats::chessbase
