#pragma once

#include <memory>

#include "formats/format.hpp"

namespace movetext::formats {

/// An opening book for chess engines, made of the first half-moves of each main line.
std::unique_ptr<Writer> polyglot_writer(const WriteOptions& options);

}  // namespace movetext::formats
