#pragma once

#include "formats/format.hpp"

namespace movetext::formats {

/// One HTML page that shows games. web/data.js describes the data in it.
std::unique_ptr<Writer> page_writer(const WriteOptions& options);

}  // namespace movetext::formats
