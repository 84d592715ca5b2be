#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// The UBB code of dpxq.com, alone or in a web page.
extern const Decoder dhtmlxq_decoder;

}  // namespace movetext::formats
