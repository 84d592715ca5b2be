#pragma once

#include <tl/expected.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace movetext::text {

struct CsvRow {
    std::size_t line = 0;            ///< from 1
    std::vector<std::string> cells;  ///< trimmed, and without the empty ones at the end

    /// The column with this heading, in either letter case.
    std::optional<std::size_t> column(std::string_view heading) const;
};

/// A table as a spreadsheet saves it, a row to a line, without its empty rows. Cells are parted as Excel's line `sep=;`
/// says. Without one, they are parted by tabs or semicolons if the heading, or else the first line, has them, and
/// otherwise by commas. Rows above the heading, such as a title, are kept. A fault opens with the number of its line.
tl::expected<std::vector<CsvRow>, std::string> read_csv(std::string_view table, bool (*is_heading)(const CsvRow&));

}  // namespace movetext::text
