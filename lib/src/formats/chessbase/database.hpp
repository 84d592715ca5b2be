#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// A ChessBase database: the `.cbh` file and its companions.
extern const Decoder chessbase_decoder;

}  // namespace movetext::formats
