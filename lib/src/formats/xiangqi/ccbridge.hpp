#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// CCBridge's files of one game, and its libraries of many.
extern const Decoder cbr_decoder;
extern const Decoder cbl_decoder;

}  // namespace movetext::formats
