#include "render/svg/surface.hpp"

#include <fmt/core.h>

#include "render/markup.hpp"

namespace movetext::render {
namespace {

using games::Surface;

struct SurfacePaint {
    std::string_view frame;
    std::string_view label;
    std::string_view ground;
    std::string_view pattern;  // dark squares, or lines
};

constexpr SurfacePaint paint_of(Surface surface) {
    switch (surface) {
        case Surface::baize: return {"#22302a", "#cfe0d6", "#2f8a5b", "#174a30"};
        case Surface::river: return {"#e9c88f", "#6b4a22", "#e9c88f", "#6b4a22"};
        case Surface::plain: return {"#4a3a2e", "#eadbc3", "#dfc49a", "#8a6a48"};
        default: return {"#4a3a2e", "#eadbc3", "#eedcbc", "#b08762"};
    }
}

constexpr int cell_centre(int count) {
    return cell_edge(count) + cell_size / 2;
}

std::string line_path(int x1, int y1, int x2, int y2) {
    return fmt::format("M{} {}L{} {}", x1, y1, x2, y2);
}

std::string dark_squares_path(const BoardView& view) {
    std::string path;
    for (int row = 0; row < view.layout.ranks; ++row) {
        for (int column = 0; column < view.layout.files; ++column) {
            if (!view.is_dark(view.cell(row, column))) continue;
            path += fmt::format("M{0} {1}h{2}v{2}h-{2}z", cell_edge(column), cell_edge(row), cell_size);
        }
    }
    return path;
}

std::string borders_path(const games::Layout& layout) {
    std::string path;
    for (int row = 1; row < layout.ranks; ++row) {
        path += line_path(cell_edge(0), cell_edge(row), cell_edge(layout.files), cell_edge(row));
    }
    for (int column = 1; column < layout.files; ++column) {
        path += line_path(cell_edge(column), cell_edge(0), cell_edge(column), cell_edge(layout.ranks));
    }
    return path;
}

std::string river_path(const games::Layout& layout) {
    std::string path;
    const auto join = [&](int from_column, int from_row, int to_column, int to_row) {
        path += line_path(cell_centre(from_column), cell_centre(from_row), cell_centre(to_column), cell_centre(to_row));
    };
    const int right = layout.files - 1;
    const int bottom = layout.ranks - 1;
    const int near_bank = layout.ranks / 2;
    for (int row = 0; row <= bottom; ++row) join(0, row, right, row);
    for (int column = 0; column <= right; ++column) {
        join(column, 0, column, column == 0 || column == right ? near_bank : near_bank - 1);
        join(column, near_bank, column, bottom);
    }
    const int middle = layout.files / 2;
    for (const int top : {0, bottom - 2}) {
        join(middle - 1, top, middle + 1, top + 2);
        join(middle + 1, top, middle - 1, top + 2);
    }
    return path;
}

std::string pattern_drawing(const BoardView& view, std::string_view color) {
    const Surface surface = view.layout.surface;
    if (surface == Surface::chequered || surface == Surface::inverted) {
        return fmt::format(R"(<path fill="{}" d="{}"/>)", color, dark_squares_path(view));
    }
    return fmt::format(R"(<path fill="none" stroke="{}" stroke-width="3" stroke-linecap="round" d="{}"/>)", color,
                       surface == Surface::river ? river_path(view.layout) : borders_path(view.layout));
}

std::string text_at(int x, int y, std::string_view text) {
    return text.empty() ? "" : fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y, markup_text(text));
}

std::string coordinates_drawing(const BoardView& view, std::string_view color) {
    std::string texts;
    for (int row = 0; row < view.layout.ranks; ++row) {
        texts += text_at(board_margin / 2, cell_centre(row) + 8, view.rank_label(row));
    }
    for (int column = 0; column < view.layout.files; ++column) {
        texts += text_at(cell_centre(column), cell_edge(view.layout.ranks) + 28, view.file_label(column));
    }
    return fmt::format(R"(<g font-family="sans-serif" font-size="24" text-anchor="middle" fill="{}">{}</g>)", color,
                       texts);
}

/// In the corner of each square, which a round piece leaves free.
std::string numbers_drawing(const BoardView& view) {
    std::string texts;
    for (games::Cell cell = 0; cell < view.layout.files * view.layout.ranks; ++cell) {
        texts += text_at(cell_edge(view.column(cell)) + 2, cell_edge(view.row(cell)) + 17, view.number(cell));
    }
    return fmt::format(R"(<g font-family="sans-serif" font-size="18" fill="#2b1d12">{}</g>)", texts);
}

}  // namespace

std::string surface_drawing(const BoardView& view) {
    const games::Layout& layout = view.layout;
    const SurfacePaint paint = paint_of(layout.surface);
    return fmt::format(R"(<rect width="{0}" height="{1}" rx="12" fill="{2}"/>)"
                       R"(<rect x="{3}" y="{3}" width="{4}" height="{5}" fill="{6}"/>{7}{8})",
                       board_extent(layout.files), board_extent(layout.ranks), paint.frame, board_margin,
                       layout.files * cell_size, layout.ranks * cell_size, paint.ground,
                       pattern_drawing(view, paint.pattern),
                       view.numbered() ? numbers_drawing(view) : coordinates_drawing(view, paint.label));
}

}  // namespace movetext::render
