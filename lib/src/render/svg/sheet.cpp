#include "render/svg/sheet.hpp"

#include <fmt/core.h>

#include <map>

#include "render/markup.hpp"
#include "render/svg/pieces.hpp"
#include "render/svg/surface.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

constexpr int boards_in_a_row = 3;
constexpr int sheet_gap = 40;
constexpr int caption_height = 60;
constexpr int hand_piece_size = 70;

/// Holds each drawing once, however often the sheet uses it.
class Definitions {
public:
    std::string use(const std::string& drawing, int x, int y) {
        const auto [entry, added] = numbers_.try_emplace(drawing, numbers_.size());
        if (added) markup_ += fmt::format("<g id=\"d{}\">{}</g>\n", entry->second, drawing);
        return fmt::format(R"(<use xlink:href="#d{}" x="{}" y="{}"/>)", entry->second, x, y);
    }
    const std::string& markup() const { return markup_; }

private:
    std::map<std::string, std::size_t> numbers_;
    std::string markup_;
};

std::string marks_drawing(const games::Diagram& diagram, const BoardView& view) {
    std::string marks;
    const auto mark = [&](games::Cell cell, int radius, std::string_view color) {
        marks += fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" rx="{3}" fill="{4}" opacity=".55"/>)",
                             cell_edge(view.column(cell)), cell_edge(view.row(cell)), cell_size, radius, color);
    };
    const int corner = view.layout.surface == games::Surface::river ? cell_size / 4 : 0;
    for (const games::Cell cell : diagram.last_move.path) mark(cell, corner, "#b5cc3a");
    for (const games::Cell cell : diagram.last_move.captured) {
        if (!holds_cell(diagram.last_move.path, cell)) mark(cell, cell_size / 2, "#f0a030");
    }
    if (diagram.check) mark(*diagram.check, cell_size / 2, "#ff1a1a");
    return marks;
}

int hands_height(const games::Diagram& diagram) {
    return diagram.hands.empty() ? 0 : hand_piece_size + 20;
}

/// A tray below the board, in which the pieces overlap if they are many.
std::string hands_drawing(const games::Diagram& diagram, Definitions& definitions) {
    if (diagram.hands.empty()) return "";
    const games::Layout& layout = *diagram.layout;
    const int room = (layout.files - 1) * cell_size * cell_size / hand_piece_size;
    const int step = std::min(cell_size * 4 / 5, room / static_cast<int>(diagram.hands.size()));
    std::string pieces;
    for (int x = 0; const char letter : diagram.hands) {
        pieces += definitions.use(piece_drawing(layout, letter), x, 0);
        x += step;
    }
    return fmt::format(R"svg(<rect y="{0}" width="{1}" height="{2}" rx="12" fill="#b08762"/>)svg"
                       R"svg(<g transform="translate({3} {0}) scale(.{4})">{5}</g>)svg",
                       board_extent(layout.ranks) + 10, board_extent(layout.files), hands_height(diagram) - 15,
                       board_margin, hand_piece_size, pieces);
}

std::string board_drawing(const games::Diagram& diagram, bool flip, Definitions& definitions) {
    const BoardView view{*diagram.layout, flip};
    std::string drawing = definitions.use(surface_drawing(view), 0, 0) + marks_drawing(diagram, view);
    for (games::Cell cell = 0; const char letter : diagram.cells) {
        if (letter != games::Diagram::empty) {
            drawing += definitions.use(piece_drawing(view.layout, letter), cell_edge(view.column(cell)),
                                       cell_edge(view.row(cell)));
        }
        ++cell;
    }
    return drawing + hands_drawing(diagram, definitions);
}

std::string caption_drawing(std::string_view caption, int width, int y) {
    constexpr int character_width = 17;
    return fmt::format(R"(<text x="{}" y="{}" font-family="sans-serif" font-size="30" text-anchor="middle" )"
                       R"(fill="#777">{}</text>)",
                       width / 2, y, markup_text(text::clipped(caption, width / character_width)));
}

}  // namespace

std::string svg_sheet(const std::vector<CaptionedDiagram>& boards, bool flip) {
    const bool single = boards.size() == 1;
    Definitions definitions;
    std::string body;
    int width = 0;
    int height = 0;
    int x = 0;
    int y = 0;
    for (int count = 0; const auto& [diagram, caption] : boards) {
        if (count++ % boards_in_a_row == 0 && count > 1) {
            x = 0;
            y = height + sheet_gap;
        }
        const int across = board_extent(diagram.layout->files);
        const int down = board_extent(diagram.layout->ranks) + hands_height(diagram) + (single ? 0 : caption_height);
        body += fmt::format("<g transform=\"translate({} {})\"><title>{}</title>{}{}</g>\n", x, y, markup_text(caption),
                            board_drawing(diagram, flip, definitions),
                            single ? "" : caption_drawing(caption, across, down - caption_height / 3));
        width = std::max(width, x + across);
        height = std::max(height, y + down);
        x += across + sheet_gap;
    }
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "viewBox=\"0 0 {} {}\" width=\"{}\" height=\"{}\">\n<defs>\n{}</defs>\n{}</svg>\n",
        width, height, width / 2, height / 2, definitions.markup(), body);
}

}  // namespace movetext::render
