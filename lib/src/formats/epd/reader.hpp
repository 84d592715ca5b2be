#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// A position on each line, as EPD or as a whole FEN. Each is a game without moves, whose comment holds the operations.
extern const Decoder epd_decoder;

}  // namespace movetext::formats
