#include "text/csv.hpp"

#include <algorithm>

#include "text/scan.hpp"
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
        cell = std::string{trim(cell)};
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

}  // namespace

std::optional<std::size_t> CsvRow::column(std::string_view heading) const {
    const auto found = std::ranges::find(cells, heading, lower_case);
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>{found - cells.begin()};
}

tl::expected<std::vector<CsvRow>, std::string> read_csv(std::string_view table) {
    if (table.starts_with(byte_order_mark)) table.remove_prefix(byte_order_mark.size());
    std::vector<CsvRow> rows;
    char separator = ',';
    for (std::size_t number = 1; !table.empty(); ++number) {
        const std::string_view line = table.substr(0, find_line_end(table, 0));
        table.remove_prefix(line.size());
        table.remove_prefix(table.starts_with("\r\n") ? 2 : std::min<std::size_t>(table.size(), 1));
        if (rows.empty()) separator = separator_of(line);
        auto cells = cells_of(line, separator);
        if (!cells) return tl::unexpected{std::to_string(number) + ": a quote is not closed"};
        if (!cells->empty()) rows.push_back({number, std::move(*cells)});
    }
    return rows;
}

}  // namespace movetext::text
