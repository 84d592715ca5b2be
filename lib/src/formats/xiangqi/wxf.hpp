#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// Xiangqi games as the World Xiangqi Federation's programs and some servers save them: lines such as `RED name`,
/// and then the moves between `START{` and `}END`.
extern const Decoder wxf_decoder;

}  // namespace movetext::formats
