#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// XQStudio's files, of one game each.
extern const Decoder xqf_decoder;

}  // namespace movetext::formats
