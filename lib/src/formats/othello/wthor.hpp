#pragma once

#include "formats/decoder.hpp"

namespace movetext::formats {

/// The French Othello federation's game files, with the names from WTHOR.JOU and WTHOR.TRN.
extern const Decoder wthor_decoder;

}  // namespace movetext::formats
