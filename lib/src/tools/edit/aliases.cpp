#include "tools/edit/aliases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "formats/csv.hpp"
#include "record/limits.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::edit {
namespace {

/// Nothing if a quote is left open. No name holds a line end, so a row is a line.
std::optional<std::vector<std::string>> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at, 2) == "\"\"") {
            cells.back() += line[at++];
        } else if (line[at] == '"' && (quoted || text::trim(cells.back()).empty())) {
            quoted = !quoted;
        } else if (line[at] == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += line[at];
        }
    }
    for (std::string& cell : cells) {
        cell = std::string{text::trim(cell)};
        // Our own CSV guards what a spreadsheet would take for a formula.
        if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.erase(0, 1);
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return quoted ? std::nullopt : std::optional{cells};
}

/// As the first line shows it.
struct Columns {
    char separator = ',';
    bool headed = false;
    std::size_t count = 2;
    std::size_t written = 0;
    std::size_t wanted = 1;
};

Columns columns_of(std::string_view line) {
    Columns columns;
    // Names hold commas far more often than the separators of other spreadsheets.
    for (const char separator : {';', '\t'}) {
        if (const auto cells = cells_of(line, separator); cells && cells->size() > 1) columns.separator = separator;
    }
    const auto cells = cells_of(text::lower_case(line), columns.separator).value_or(std::vector<std::string>{});
    const auto place = [&](std::string_view name) {
        return static_cast<std::size_t>(std::find(cells.begin(), cells.end(), name) - cells.begin());
    };
    if (std::max(place("written"), place("wanted")) == cells.size()) return columns;
    return {columns.separator, true, cells.size(), place("written"), place("wanted")};
}

/// Gives the fault, if there is one.
std::string add_alias(std::string_view line, const Columns& columns, Aliases& aliases) {
    const auto cells = cells_of(line, columns.separator);
    if (!cells) return "a quote is not closed";
    if (cells->empty()) return {};
    if (cells->size() > columns.count || cells->size() <= std::max(columns.written, columns.wanted)) {
        return fmt::format("a line needs {} names, not {}; put quotes round a name with a comma", columns.count,
                           cells->size());
    }
    const std::string& written = (*cells)[columns.written];
    const std::string& wanted = (*cells)[columns.wanted];
    if (written.empty() || wanted.empty()) return "a name is empty";
    if (wanted.size() > record::limits::tag_bytes) return "a name is too long for a tag";
    const std::string& known = aliases.emplace(written, wanted).first->second;
    return known == wanted ? "" : fmt::format("\"{}\" already becomes \"{}\"", written, known);
}

}  // namespace

tl::expected<Aliases, std::string> read_aliases(std::string_view csv) {
    if (csv.starts_with(text::byte_order_mark)) csv.remove_prefix(text::byte_order_mark.size());
    Aliases aliases;
    std::optional<Columns> columns;
    for (std::size_t number = 1; !csv.empty(); ++number) {
        const std::string_view line = csv.substr(0, text::find_line_end(csv, 0));
        csv.remove_prefix(std::min(csv.size(), line.size() + (csv.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
        if (text::trim(line).empty() || (!columns && columns.emplace(columns_of(line)).headed)) continue;
        const std::string fault = add_alias(line, *columns, aliases);
        if (!fault.empty()) return tl::unexpected{fmt::format("{}: {}", number, fault)};
    }
    return aliases;
}

std::string write_aliases(const Aliases& aliases) {
    std::vector<std::array<std::string, 2>> rows;
    for (const auto& [written, wanted] : aliases) rows.push_back({written, wanted});
    std::ranges::stable_sort(rows, [](const auto& a, const auto& b) { return a[1] < b[1]; });
    std::string csv = "written,wanted\n";
    for (const auto& row : rows) formats::write_csv_row(row, csv);
    return csv;
}

}  // namespace movetext::edit
