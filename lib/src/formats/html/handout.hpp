#pragma once

#include "formats/format.hpp"

namespace movetext::formats {

/// A page without a script, made to be printed. With `exercises`, the games must be written one at a time, in order.
std::unique_ptr<Writer> handout_writer(const WriteOptions& options);

}  // namespace movetext::formats
