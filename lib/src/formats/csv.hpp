#pragma once

#include <span>
#include <string>

#include "formats/format.hpp"

namespace movetext::formats {

/// Appends one line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
void write_csv_row(std::span<const std::string> cells, std::string& out);

/// A row for each game, or for each half-move.
std::unique_ptr<Writer> csv_writer(const WriteOptions& options);

}  // namespace movetext::formats
