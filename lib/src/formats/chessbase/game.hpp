#pragma once

#include <array>
#include "formats/decoder.hpp"

namespace movetext::formats::chessbase {

/// White's last and first name, Black's, the event, the site, the annotator and the two teams, as bytes.
std::array<std::string_view, 9> names_in(std::string_view white, std::string_view black, std::string_view tournament,
                                         std::string_view annotator, std::string_view white_team,
                                         std::string_view black_team);

/// Decodes a frame whose parts are the game's records: its header, White, Black, the tournament, the annotator, the
/// two teams, the moves and the annotations. The last part says why one of those two could not be had whole, or is
/// empty.
void decode_game(Decoding& decoding, record::Game& game);

}  // namespace movetext::formats::chessbase
