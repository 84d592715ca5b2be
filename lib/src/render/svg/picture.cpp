#include "render/svg/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/notation/letters.hpp"
#include "render/svg/pieces.hpp"
#include "text/strings.hpp"

namespace movetext::render {
namespace {

constexpr std::string_view check_glow =
    R"(<g fill="#f01010" opacity=".75"><circle cx="50" cy="50" r="49" opacity=".4"/>)"
    R"(<circle cx="50" cy="50" r="44" opacity=".5"/><circle cx="50" cy="50" r="38" opacity=".7"/></g>)";

/// A printer may have no colours, so on paper each pen also has a line of its own.
struct Pen {
    char letter;
    std::string_view color;
    std::string_view dashes;
    std::string_view description;
};

constexpr Pen pens[] = {{'G', "#15781b", "none", "green solid"},
                        {'R', "#c01818", "15 9", "red dashed"},
                        {'B', "#1040a0", "5 6", "blue dotted"},
                        {'Y', "#e68f00", "20 5 5 5", "yellow dash-dotted"}};

const Pen& pen_of(const Mark& mark) {
    const auto* pen = std::ranges::find(pens, mark.color, &Pen::letter);
    return pen == std::end(pens) ? pens[0] : *pen;
}

Stamp mark_stamp(const Mark& mark, const BoardGeometry& board) {
    const auto x_of = [&](games::Cell cell) { return board.edge(board.view.column(cell)); };
    const auto y_of = [&](games::Cell cell) { return board.edge(board.view.row(cell)); };
    const int across = x_of(mark.cells.back()) - x_of(mark.cells.front());
    const int down = y_of(mark.cells.back()) - y_of(mark.cells.front());
    const double length = std::hypot(across, down);
    const Pen& pen = pen_of(mark);
    const std::string shape = length == 0 ? R"(<circle r="45" fill="none" stroke-width="8"/>)"
                                          : fmt::format(R"(<path d="M22 0H{0:.0f}" stroke-width="15"/>)"
                                                        R"(<path d="M{0:.0f} -26l42 26-42 26z" stroke="none"/>)",
                                                        length - 44);
    const int left = std::min(across, 0);
    const int top = std::min(down, 0);
    return {fmt::format(R"svg(<g transform="translate({0} {1}) rotate({2:.1f})" fill="{3}" stroke="{3}" )svg"
                        R"(stroke-dasharray="{4}" opacity=".75">{5}</g>)",
                        cell_size / 2 - left, cell_size / 2 - top, std::atan2(down, across) * 180 / std::numbers::pi,
                        pen.color, board.medium == Medium::paper ? pen.dashes : "none", shape),
            x_of(mark.cells.front()) + left, y_of(mark.cells.front()) + top, std::abs(across) + cell_size,
            std::abs(down) + cell_size};
}

std::string highlight_drawing(bool round, std::string_view color) {
    return fmt::format(R"(<rect width="100" height="100" rx="{}" fill="{}" opacity="{}"/>)", round ? 50 : 0, color,
                       round ? .7 : .45);
}

Picture cells_picture(const games::Diagram& diagram, const BoardGeometry& board, std::span<const Mark> marks) {
    Picture picture{board.width(), board.height(), {{surface_drawing(board), 0, 0, board.width(), board.height()}}};
    const auto put = [&](std::string drawing, games::Cell cell) {
        picture.stamps.push_back(
            {std::move(drawing), board.edge(board.view.column(cell)), board.edge(board.view.row(cell))});
    };
    if (board.medium == Medium::screen) {
        const games::Trace& move = diagram.last_move;
        for (const games::Cell cell : move.path) put(highlight_drawing(board.on_points(), "#9bc700"), cell);
        for (const games::Cell cell : move.captured) {
            if (!holds_cell(move.path, cell)) put(highlight_drawing(true, "#f0a030"), cell);
        }
        if (diagram.check) put(std::string{check_glow}, *diagram.check);
    }
    for (games::Cell cell = 0; const char letter : diagram.cells) {
        if (letter != games::Diagram::empty) put(piece_drawing(*diagram.layout, letter, board.medium), cell);
        ++cell;
    }
    for (const Mark& mark : marks) picture.stamps.push_back(mark_stamp(mark, board));
    return picture;
}

/// Each kind of piece once, with its count.
Picture hand_picture(const games::Diagram& diagram, games::Side side, const BoardGeometry& board) {
    constexpr int height = 72;
    constexpr int widest = 104;
    Picture hand =
        board.medium == Medium::screen ? strip_picture(board.width(), height) : Picture{board.width(), height};
    std::string letters;
    for (const char letter : diagram.hands) {
        if (games::side_of_letter(letter) == side && letters.find(letter) == std::string::npos) letters += letter;
    }
    for (int x = board.margin(); const char letter : letters) {
        const auto count = std::ranges::count(diagram.hands, letter);
        hand.stamps.push_back(
            {fmt::format(R"svg(<g transform="scale(.7)">{}</g>)svg"
                         R"(<text x="62" y="47" font-family="sans-serif" font-size="32">{}</text>)",
                         piece_drawing(*diagram.layout, letter, board.medium), count > 1 ? std::to_string(count) : ""),
             x, 0, widest, height});
        x += std::min(widest, (board.width() - board.margin()) / static_cast<int>(letters.size()));
    }
    return hand;
}

}  // namespace

void Picture::place(Picture part, int x, int y) {
    for (Stamp& stamp : part.stamps)
        stamps.push_back({std::move(stamp.drawing), x + stamp.x, y + stamp.y, stamp.width, stamp.height});
    width = std::max(width, x + part.width);
    height = std::max(height, y + part.height);
}

Picture board_picture(const games::Diagram& diagram, PictureStyle style, std::span<const Mark> marks) {
    const BoardGeometry board{{*diagram.layout, style.flip}, style.medium};
    if (diagram.hands.empty() && !style.empty_hands) return cells_picture(diagram, board, marks);
    const games::Side below = style.flip ? games::Side::black : games::Side::white;
    Picture picture = hand_picture(diagram, ~below, board);
    picture.add_below(cells_picture(diagram, board, marks));
    picture.add_below(hand_picture(diagram, below, board));
    return picture;
}

std::string marks_legend(std::span<const Mark> marks) {
    std::vector<std::string> used;
    for (const Pen& pen : pens) {
        if (std::ranges::any_of(marks, [&](const Mark& mark) { return &pen_of(mark) == &pen; }))
            used.emplace_back(pen.description);
    }
    return used.size() > 1 ? text::join(used, ", ") : "";
}

Picture strip_picture(int width, int height, std::string_view color) {
    return {
        width,
        height,
        {{fmt::format(R"(<rect width="{}" height="{}" fill="{}" shape-rendering="crispEdges"/>)", width, height, color),
          0, 0, width, height}}};
}

}  // namespace movetext::render
