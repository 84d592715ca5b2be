#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// Our own JSON, as an array or as JSON Lines.
extern const Decoder json_decoder;

}  // namespace movetext::formats
