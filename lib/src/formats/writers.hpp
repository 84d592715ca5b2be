#pragma once

#include "formats/format.hpp"

// The writers that the table of formats lists, beside those of PGN and CSV.
namespace movetext::formats {

inline constexpr int json_format = 1;

/// An array with a game on each line.
std::unique_ptr<Writer> json_writer(const WriteOptions& options);
/// A game on each line. A game is given its `source` only if its file is named.
std::unique_ptr<Writer> jsonl_writer(const WriteOptions& options);
/// A line for each position of the main line.
std::unique_ptr<Writer> epd_writer(const WriteOptions& options);
/// An opening book for chess engines, made of the first half-moves of each main line.
std::unique_ptr<Writer> polyglot_writer(const WriteOptions& options);
/// One HTML page that shows games. web/data.js describes the data in it.
std::unique_ptr<Writer> page_writer(const WriteOptions& options);
/// A page without a script, made to be printed. With `exercises`, the games must be written one at a time, in order.
std::unique_ptr<Writer> handout_writer(const WriteOptions& options);

}  // namespace movetext::formats
