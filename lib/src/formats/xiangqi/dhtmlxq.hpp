#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// The UBB code of dpxq.com, alone or in a web page.
extern const Decoder dhtmlxq_decoder;

inline bool mentions_dhtmlxq(std::string_view head) {
    return head.find("[DhtmlXQ_") != std::string_view::npos;
}

}  // namespace movetext::formats
