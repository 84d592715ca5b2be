#pragma once

#include "formats/format.hpp"

namespace movetext::formats {

/// A line for each position of the main line.
std::unique_ptr<Writer> epd_writer(const WriteOptions& options);

}  // namespace movetext::formats
