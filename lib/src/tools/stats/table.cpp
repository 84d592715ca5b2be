#include "tools/stats/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "render/ink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::stats {
namespace {

std::string shown_cell(std::string_view cell) {
    constexpr std::size_t most_characters = 60;
    return text::printable(text::clipped(cell, most_characters));
}

std::string table_line(const Row& row, const std::vector<std::size_t>& widths, std::string_view alignment) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string cell = shown_cell(row[column]);
        const std::string padding(widths[column] - text::display_width(cell), ' ');
        const bool left = column < alignment.size() && alignment[column] == 'l';
        if (column > 0) line += "  ";
        line.append(left ? cell : padding).append(left ? padding : cell);
    }
    return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

std::string text_table(const Row& heading, const std::vector<Row>& rows, std::string_view alignment, bool color) {
    std::vector<std::size_t> widths;
    const auto measure = [&](const Row& row) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], text::display_width(shown_cell(row[column])));
    };
    measure(heading);
    std::for_each(rows.begin(), rows.end(), measure);

    std::string table;
    if (!heading.empty())
        table = render::inked(table_line(heading, widths, alignment), render::ink::bold, color) + "\n";
    for (const Row& row : rows) table.append(table_line(row, widths, alignment)) += '\n';
    return table;
}

std::string bar(std::uint64_t part, std::uint64_t whole, int width) {
    constexpr std::array<std::string_view, 8> stubs{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    if (part == 0) return "";
    const std::uint64_t eighths = std::max<std::uint64_t>(1, part * 8 * static_cast<std::uint64_t>(width) / whole);
    std::string blocks;
    for (std::uint64_t i = 0; i < eighths / 8; ++i) blocks += "█";
    return blocks.append(stubs[eighths % 8]);
}

std::string percent_text(std::optional<double> percent) {
    return percent ? fmt::format("{:.1f}%", *percent) : "";
}

std::string points_text(double points) {
    const auto halves = static_cast<std::uint64_t>(2 * points);
    if (static_cast<double>(halves) != 2 * points) return number_text(points);
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

std::string number_text(std::optional<double> number) {
    return number ? fmt::format("{}", *number) : "";
}

void write_score(const Score& score, text::JsonOutput& json) {
    json.key("games").count(score.games());
    json.key("wins").count(score.wins);
    json.key("draws").count(score.draws);
    json.key("losses").count(score.losses);
    json.key("unfinished").count(score.unfinished);
    json.key("points").real(score.points);
    if (const auto percent = score.percent()) json.key("score").real(*percent);
}

std::string joined_sections(std::vector<std::string> parts, std::uint64_t left_out) {
    if (left_out > 0)
        parts.push_back(fmt::format("Left out: {} without two named players\n", text::counted(left_out, "game")));
    return parts.empty() ? "0 games\n" : text::join(parts, "\n");
}

std::string json_line(text::JsonOutput& json) {
    std::string line;
    json.append_to(line);
    return line + "\n";
}

}  // namespace movetext::stats
