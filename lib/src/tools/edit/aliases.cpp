#include "tools/edit/aliases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "formats/csv.hpp"
#include "query/people/names.hpp"
#include "record/limits.hpp"
#include "text/csv.hpp"

namespace movetext::edit {
namespace {

struct Columns {
    std::size_t count = 2;
    std::size_t written = 0;
    std::size_t wanted = 1;
};

bool heads_aliases(const text::CsvRow& row) {
    return row.column("written") && row.column("wanted");
}

/// Gives the fault, if there is one.
std::string add_alias(const std::vector<std::string>& cells, const Columns& columns, Aliases& aliases) {
    if (cells.size() > columns.count || cells.size() <= std::max(columns.written, columns.wanted)) {
        const char* const hint = cells.size() > columns.count ? "; put quotes round a name with a comma"
                                 : aliases.empty()            ? "; a title needs the heading written,wanted below it"
                                                              : "";
        return fmt::format("a line needs {} names, not {}{}", columns.count, cells.size(), hint);
    }
    const std::string& written = cells[columns.written];
    const std::string& wanted = cells[columns.wanted];
    if (written.empty() || wanted.empty()) return "a name is empty";
    if (wanted.size() > record::limits::tag_bytes) return "a name is too long for a tag";
    const std::string& known = aliases.emplace(query::as_it_looks(written), wanted).first->second;
    return known == wanted ? "" : fmt::format("\"{}\" already becomes \"{}\"", written, known);
}

/// The name that a chain of aliases ends in. Names that go round in a circle are exchanged as the file says.
std::string end_of_chain(const Aliases& aliases, const std::string& wanted) {
    constexpr int longest_chain = 16;
    const std::string* name = &wanted;
    for (int step = 0; step < longest_chain; ++step) {
        const auto next = aliases.find(query::as_it_looks(*name));
        if (next == aliases.end() || next->second == *name) return *name;
        name = &next->second;
    }
    return wanted;
}

}  // namespace

tl::expected<Aliases, std::string> read_aliases(std::string_view csv) {
    const auto rows = text::read_csv(csv, heads_aliases);
    if (!rows) return tl::unexpected{rows.error()};
    Aliases aliases;
    Columns columns;
    const auto heading = std::ranges::find_if(*rows, heads_aliases);
    for (const text::CsvRow& row : *rows) {
        // Two cells above the heading are an alias, since suggestions may have been added to a list that had none.
        const bool is_title = row.cells.size() == 1 || (row.cells.size() > 2 && aliases.empty());
        if (is_title && heading != rows->end() && row.line < heading->line) continue;
        if (heads_aliases(row)) {
            columns = {row.cells.size(), *row.column("written"), *row.column("wanted")};
        } else if (const std::string fault = add_alias(row.cells, columns, aliases); !fault.empty()) {
            return tl::unexpected{fmt::format("{}: {}", row.line, fault)};
        }
    }
    Aliases direct;
    for (const auto& [written, wanted] : aliases) direct.emplace(written, end_of_chain(aliases, wanted));
    return direct;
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
