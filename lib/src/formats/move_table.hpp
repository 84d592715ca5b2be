#pragma once

#include <memory>

#include "formats/format.hpp"

namespace movetext::formats {

/// CSV with a row for each half-move.
std::unique_ptr<Writer> move_table_writer(const WriteOptions& options);

}  // namespace movetext::formats
