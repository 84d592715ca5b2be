#include "tools/stats/table.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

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

std::string shares_text(std::string_view cell) {
    constexpr int width = 12;
    constexpr std::array<std::string_view, 3> shades{"█", "▒", "░"};
    const std::vector<double> shares = shares_in(cell);
    if (shares.size() == 1) return bar(static_cast<std::uint64_t>(std::ceil(10 * shares[0])), 1000, width);
    std::string blocks;
    double reach = 0;
    for (std::size_t part = 0, drawn = 0; part < shares.size(); ++part) {
        reach += shares[part] * width / 100;
        for (; static_cast<double>(drawn) + 0.5 <= reach; ++drawn) blocks += shades.at(part);
    }
    return blocks;
}

std::string terminal_cell(const std::string& cell, Style style) {
    constexpr std::size_t most_characters = 60;
    if (style == Style::shares) return shares_text(cell);
    // The end of a line tells it from others, so no part is cut.
    return text::printable(style == Style::line ? cell : std::string{text::clipped(cell, most_characters)});
}

std::string table_text(const Table& table, bool color) {
    const bool headed = table.has_heading();
    std::vector<Row> rows(headed ? 1 : 0);
    for (std::size_t i = 0; headed && i < table.columns.size(); ++i)
        rows[0].push_back(terminal_cell(table.columns[i].heading, Style::text));
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());

    std::vector<std::size_t> widths(table.columns.size());
    for (Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (!headed || &row != rows.data()) row[i] = terminal_cell(row[i], table.columns[i].style);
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
    if (value.is_array()) return joined(value, " ");
    if (style == Style::line && value.is_string() && value.get_ref<const std::string&>().empty()) return "the start";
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

Json first_rows(const Json& rows, std::size_t count) {
    return Json::array_t(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(count, rows.size())));
}

std::string joined(const Json& values, std::string_view separator) {
    std::vector<std::string> words;
    for (const Json& value : values) words.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    return text::join(words, separator);
}

std::vector<double> shares_in(std::string_view cell) {
    std::vector<double> shares;
    for (const std::string_view word : text::words(cell)) shares.push_back(text::parse_number(word).value_or(0));
    return shares;
}

std::string text_of(const std::vector<Section>& sections, bool color) {
    std::vector<std::string> parts;
    for (const auto& [title, remark, table, notes, figures] : sections) {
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
