#include "render/svg/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "render/markup.hpp"
#include "render/svg/drawings.hpp"

namespace movetext::render {
namespace {

constexpr int boards_in_a_row = 3;
constexpr int sheet_gap = 40;

/// Gives the sheet. `keep(figure, picture, x, y)` sees each picture at its place, and says whether to add its stamps.
template <class Keep>
Picture lay_out_sheet(std::span<const Figure> figures, Keep keep) {
    Picture sheet;
    int x = 0;
    int y = 0;
    for (int count = 0; const Figure& figure : figures) {
        if (count++ % boards_in_a_row == 0 && count > 1) {
            x = 0;
            y = sheet.height + sheet_gap;
        }
        Picture picture = figure_picture(figure);
        const int width = picture.width;
        if (!keep(figure, picture, x, y)) picture.stamps.clear();
        sheet.place(std::move(picture), x, y);
        x += width + sheet_gap;
    }
    return sheet;
}

}  // namespace

std::string svg_sheet(std::span<const Figure> figures, std::optional<int> size) {
    Drawings drawings;
    std::string body;
    const Picture sheet = lay_out_sheet(figures, [&](const Figure& figure, const Picture& picture, int x, int y) {
        body += fmt::format("<g transform=\"translate({} {})\"><title>{}</title>{}</g>\n", x, y,
                            markup_text(figure.title), drawings.use(picture));
        return false;
    });
    const double scale = size ? scale_for(figures, *size) : 0.5;
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "viewBox=\"0 0 {} {}\" width=\"{}\" height=\"{}\">\n{}\n{}</svg>\n",
        sheet.width, sheet.height, std::lround(sheet.width * scale), std::lround(sheet.height * scale),
        drawings.definitions(), body);
}

Picture sheet_picture(std::span<const Figure> figures) {
    return lay_out_sheet(figures, [](const Figure&, const Picture&, int, int) { return true; });
}

double scale_for(std::span<const Figure> figures, int size) {
    int widest = 1;
    for (const Figure& figure : figures)
        widest = std::max(widest, BoardGeometry{{*figure.diagram.layout, false}}.width());
    return static_cast<double>(size) / widest;
}

}  // namespace movetext::render
