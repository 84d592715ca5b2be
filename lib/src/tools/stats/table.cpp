#include "tools/stats/table.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "formats/csv.hpp"
#include "render/ink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::stats {
namespace {

std::string points_text(double points) {
    const auto halves = static_cast<std::uint64_t>(2 * points);
    if (static_cast<double>(halves) != 2 * points) return fmt::format("{}", points);
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

std::string cell_at(const Json& row, const std::string& key, Style style) {
    return row.contains(key) ? cell_text(row[key], style) : "";
}

std::string table_text(const Table& table, bool color) {
    constexpr std::size_t most_characters = 60;
    const bool headed = table.has_heading();
    std::vector<Row> rows(headed ? 1 : 0);
    for (std::size_t i = 0; headed && i < table.columns.size(); ++i) rows[0].push_back(table.columns[i].heading);
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());

    std::vector<std::size_t> widths(table.columns.size());
    for (Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = text::printable(text::clipped(row[i], most_characters));
            widths[i] = std::max(widths[i], text::display_width(row[i]));
        }
    }
    std::string lines;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - text::display_width(row[i]), ' ');
            line += (table.columns[i].style <= Style::bar ? row[i] + padding : padding + row[i]) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        lines += (headed && &row == rows.data() ? render::inked(line, render::ink::bold, color) : line) + "\n";
    }
    return lines;
}

}  // namespace

bool Table::has_heading() const {
    return std::ranges::any_of(columns, [](const Column& column) { return !column.heading.empty(); });
}

std::string cell_text(const Json& value, Style style) {
    if (!value.is_number()) return value.is_string() ? value.get<std::string>() : "";
    const double number = value;
    switch (style) {
        case Style::count: return text::with_commas(value);
        case Style::points: return points_text(number);
        case Style::percent: return fmt::format("{:.1f}%", number);
        case Style::tenths: return fmt::format("{:.1f}", number);
        case Style::hundredths: return fmt::format("{:.2f}", number);
        default: return fmt::format("{}", number);
    }
}

Table table_of(const Json& rows, std::vector<Column> columns) {
    Table table{std::move(columns)};
    for (const Json& row : rows) {
        Row& cells = table.rows.emplace_back();
        for (const Column& column : table.columns) cells.push_back(cell_at(row, column.key, column.style));
    }
    return table;
}

std::string csv_of(const Json& rows, const Row& keys) {
    std::string csv;
    formats::write_csv_row(keys, csv);
    for (const Json& row : rows) {
        Row cells;
        for (const std::string& key : keys) cells.push_back(cell_at(row, key, Style::plain));
        formats::write_csv_row(cells, csv);
    }
    return csv;
}

std::string text_of(const std::vector<Section>& sections, bool color) {
    std::vector<std::string> parts;
    for (const auto& [title, remark, table, notes] : sections) {
        std::string& part = parts.emplace_back();
        if (!title.empty()) {
            part = render::inked(text::printable(title), render::ink::bold, color) + (remark.empty() ? "" : ": ") +
                   text::printable(remark) + "\n";
        }
        part += table_text(table, color);
        for (const std::string& note : notes) part += text::printable(note) + "\n";
    }
    return parts.empty() ? "0 games\n" : text::join(parts, "\n");
}

void note_left_out(const Json& count, std::string_view why, std::vector<Section>& sections) {
    if (count != 0) sections.push_back({.notes = {fmt::format("Left out: {} {}", text::counted(count, "game"), why)}});
}

std::string bar(std::uint64_t part, std::uint64_t whole, int width) {
    constexpr std::array<std::string_view, 8> stubs{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    if (part == 0) return "";
    const std::uint64_t eighths = std::max<std::uint64_t>(1, part * 8 * static_cast<std::uint64_t>(width) / whole);
    std::string blocks;
    for (std::uint64_t i = 0; i < eighths / 8; ++i) blocks += "█";
    return blocks.append(stubs[eighths % 8]);
}

}  // namespace movetext::stats
