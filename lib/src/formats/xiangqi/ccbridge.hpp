#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// CCBridge's files of one game, and its libraries of many.
extern const Decoder cbr_decoder;
extern const Decoder cbl_decoder;

/// Also for an old library, which is then refused with advice.
inline bool opens_as_ccbridge(std::string_view head) {
    return head.starts_with("CCBridge");
}

}  // namespace movetext::formats
