#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// Othello in the Generic Game Format of the GGS server, NBoard and Edax.
extern const Decoder ggf_decoder;

}  // namespace movetext::formats
