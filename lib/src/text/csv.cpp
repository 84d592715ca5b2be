#include "text/csv.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::text {
namespace {

/// Nothing if a quote is left open.
std::optional<std::vector<std::string>> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at, 2) == "\"\"") {
            cells.back() += line[at++];
        } else if (line[at] == '"' && (quoted || trim(cells.back()).empty())) {
            quoted = !quoted;
        } else if (line[at] == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += line[at];
        }
    }
    for (std::string& cell : cells) {
        cell = std::string{trim_spaces(cell)};
        // Our own CSV guards what a spreadsheet would take for a formula.
        if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.erase(0, 1);
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return quoted ? std::nullopt : std::optional{cells};
}

/// Names hold commas far more often than the other two.
char separator_of(std::string_view first_line) {
    for (const char separator : {'\t', ';'}) {
        if (const auto cells = cells_of(first_line, separator); cells && cells->size() > 1) return separator;
    }
    return ',';
}

/// Excel's `sep=;`, perhaps in quotes or with empty cells after it.
std::optional<char> named_separator(std::string_view line) {
    if (line.starts_with('"')) line.remove_prefix(1);
    const bool named = line.size() > 4 && equal_ignoring_case(line.substr(0, 4), "sep=") &&
                       line.find_first_not_of("\",;\t ", 5) == std::string_view::npos;
    return named ? std::optional{line[4]} : std::nullopt;
}

}  // namespace

std::optional<std::size_t> CsvRow::column(std::string_view heading) const {
    const auto found = std::ranges::find(cells, heading, lower_case);
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>{found - cells.begin()};
}

tl::expected<std::vector<CsvRow>, std::string> read_csv(std::string_view table, bool (*is_heading)(const CsvRow&)) {
    if (table.starts_with(byte_order_mark)) table.remove_prefix(byte_order_mark.size());
    const std::vector<std::string_view> lines = split_lines(table);
    const std::optional<char> named = lines.empty() ? std::nullopt : named_separator(lines.front());
    const auto heading = std::ranges::find_if(lines, [&](std::string_view line) {
        const auto cells = cells_of(line, separator_of(line));
        return cells && is_heading({0, *cells});
    });
    std::vector<CsvRow> rows;
    char separator = ',';
    for (auto line = lines.begin() + (named ? 1 : 0); line != lines.end(); ++line) {
        const auto number = static_cast<std::size_t>(line - lines.begin()) + 1;
        if (rows.empty() || (heading != lines.end() && line <= heading)) separator = separator_of(*line);
        auto cells = cells_of(*line, named.value_or(separator));
        if (!cells) return tl::unexpected{std::to_string(number) + ": a quote is not closed"};
        if (!cells->empty()) rows.push_back({number, std::move(*cells)});
    }
    return rows;
}

}  // namespace movetext::text
