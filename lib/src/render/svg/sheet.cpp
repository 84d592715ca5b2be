#include "render/svg/sheet.hpp"

#include <fmt/format.h>

#include <cmath>

#include "render/markup.hpp"
#include "render/svg/drawings.hpp"
#include "text/unicode.hpp"

namespace movetext::render {
namespace {

constexpr int boards_in_a_row = 3;
constexpr int sheet_gap = 40;
constexpr int caption_height = 60;

void add_caption(std::string_view caption, Picture& picture) {
    constexpr int character_width = 17;
    picture.stamps.push_back(
        {fmt::format(R"(<text x="{}" y="40" font-family="sans-serif" font-size="30" text-anchor="middle" )"
                     R"(fill="#777">{}</text>)",
                     picture.width / 2, markup_text(text::clipped(caption, picture.width / character_width))),
         0, picture.height, picture.width, caption_height});
    picture.height += caption_height;
}

/// Calls `place(board, picture, x, y)` for each board, and gives an empty picture of the sheet's size.
template <class Place>
Picture lay_out_sheet(std::span<const CaptionedDiagram> boards, bool flip, Place place) {
    Picture sheet;
    int x = 0;
    int y = 0;
    for (int count = 0; const CaptionedDiagram& board : boards) {
        if (count++ % boards_in_a_row == 0 && count > 1) {
            x = 0;
            y = sheet.height + sheet_gap;
        }
        Picture picture = board_picture(board.diagram, {flip});
        if (boards.size() > 1) add_caption(board.caption, picture);
        place(board, picture, x, y);
        sheet.width = std::max(sheet.width, x + picture.width);
        sheet.height = std::max(sheet.height, y + picture.height);
        x += picture.width + sheet_gap;
    }
    return sheet;
}

}  // namespace

std::string svg_sheet(std::span<const CaptionedDiagram> boards, bool flip, std::optional<int> size) {
    Drawings drawings;
    std::string body;
    const Picture sheet =
        lay_out_sheet(boards, flip, [&](const CaptionedDiagram& board, const Picture& picture, int x, int y) {
            body += fmt::format("<g transform=\"translate({} {})\"><title>{}</title>{}</g>\n", x, y,
                                markup_text(board.caption), drawings.use(picture));
        });
    const double scale = size ? scale_for(boards, *size) : 0.5;
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "viewBox=\"0 0 {} {}\" width=\"{}\" height=\"{}\">\n{}\n{}</svg>\n",
        sheet.width, sheet.height, std::lround(sheet.width * scale), std::lround(sheet.height * scale),
        drawings.definitions(), body);
}

Picture sheet_picture(std::span<const CaptionedDiagram> boards, bool flip) {
    std::vector<Stamp> stamps;
    Picture sheet = lay_out_sheet(boards, flip, [&](const CaptionedDiagram&, const Picture& picture, int x, int y) {
        for (const Stamp& stamp : picture.stamps) {
            stamps.push_back({stamp.drawing, x + stamp.x, y + stamp.y, stamp.width, stamp.height});
        }
    });
    sheet.stamps = std::move(stamps);
    return sheet;
}

double scale_for(std::span<const CaptionedDiagram> boards, int size) {
    int widest = 1;
    for (const CaptionedDiagram& board : boards) {
        widest = std::max(widest, BoardGeometry{{*board.diagram.layout, false}}.width());
    }
    return static_cast<double>(size) / widest;
}

}  // namespace movetext::render
