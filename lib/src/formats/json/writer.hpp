#pragma once

#include <memory>

#include "formats/format.hpp"

namespace movetext::formats {

inline constexpr int json_format = 1;

/// An array with a game on each line.
std::unique_ptr<Writer> json_writer(const WriteOptions& options);
/// A game on each line. A game is given its `source` only if its file is named.
std::unique_ptr<Writer> jsonl_writer(const WriteOptions& options);

}  // namespace movetext::formats
