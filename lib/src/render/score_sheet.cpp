#include "render/score_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "render/captions.hpp"
#include "render/ink.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

struct SheetRow {
    std::string number;
    std::array<std::string, 2> cells;
};

/// A side that did not move in a row gets dots, as where a record starts with the second player.
std::vector<SheetRow> move_rows(std::span<const ShownMove> moves, bool ascii) {
    std::vector<SheetRow> rows;
    int last_column = 1;
    const auto add = [&](int half_move, std::string move) {
        const int column = half_move % 2;
        if (column <= last_column) rows.push_back({fmt::format("{}.", half_move / 2 + 1), {"...", "..."}});
        rows.back().cells[column] = std::move(move);
        last_column = column;
    };
    for (const ShownMove& move : moves) {
        add(move.half_move, text::printable(glyphed_move(move, ascii)));
        if (move.forces_pass) add(move.half_move + 1, "pass");
    }
    if (last_column == 0) rows.back().cells[1].clear();
    return rows;
}

std::vector<SheetRow> heading_rows(const record::Game& game) {
    constexpr std::size_t longest_name = 40;
    SheetRow sides;
    SheetRow players;
    for (std::size_t column = 0; const games::Side side : sides_in_order(game)) {
        sides.cells[column] = game.variant->side_name(side);
        players.cells[column++] = text::clipped(text::printable(player_caption(game, side)), longest_name);
    }
    if (players.cells[0].empty() && players.cells[1].empty()) return {sides};
    return {sides, players};
}

}  // namespace

std::vector<std::string> score_sheet(const record::Game& game, std::span<const ShownMove> moves,
                                     const BoardStyle& style) {
    std::vector<SheetRow> rows = heading_rows(game);
    const std::size_t headings = rows.size();
    for (SheetRow& row : move_rows(moves, style.ascii)) rows.push_back(std::move(row));

    std::array<std::size_t, 2> widths{8, 8};
    for (const SheetRow& row : rows) {
        for (const std::size_t column : {0, 1})
            widths[column] = std::max(widths[column], visible_width(row.cells[column]));
    }
    const std::size_t number_width = std::max<std::size_t>(4, rows.back().number.size());
    const auto rule = [&](std::size_t size) {
        std::string line;
        while (size-- > 0) line += style.ascii ? "-" : "─";
        return line;
    };

    std::vector<std::string> lines;
    if (const std::string event = event_caption(game); !event.empty()) {
        lines.push_back(inked(text::printable(event), ink::bold, style.color));
    }
    for (std::size_t count = 0; const auto& [number, cells] : rows) {
        lines.push_back(fmt::format("{:>{}} {} {}{}{}", number, number_width, padded_to(cells[0], widths[0]),
                                    style.ascii ? "|" : "│", cells[1].empty() ? "" : " ", cells[1]));
        if (++count != headings) continue;
        lines.push_back(rule(number_width + widths[0] + 2) + (style.ascii ? "+" : "┼") + rule(widths[1] + 1));
    }
    return lines;
}

}  // namespace movetext::render
