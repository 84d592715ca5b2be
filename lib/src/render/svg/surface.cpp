#include "render/svg/surface.hpp"

#include <fmt/format.h>

#include "render/markup.hpp"

namespace movetext::render {
namespace {

struct SurfacePaint {
    std::string_view ground;
    std::string_view pattern;  // dark squares, or lines
    std::string_view label;    // on the ground
    std::string_view label_on_dark;
};

SurfacePaint paint_of(const BoardGeometry& board) {
    const bool chequered = board.view.chequered();
    if (board.medium == Medium::paper) return {"#fff", chequered ? "#c8c8c8" : "#444", "#333", "#222"};
    if (chequered) return {"#f0d9b5", "#b58863", "#8c6240", "#fff3df"};
    if (board.view.layout.surface == games::Surface::baize) return {"#2f8a5b", "#1d5c3c", "#d7eadf"};
    return {"#ecce98", "#7a5628", "#6b4a22"};
}

std::string line_path(int x1, int y1, int x2, int y2) {
    return fmt::format("M{} {}L{} {}", x1, y1, x2, y2);
}

std::string dark_squares_path(const BoardGeometry& board) {
    const BoardView& view = board.view;
    std::string path;
    for (int row = 0; row < view.layout.ranks; ++row) {
        for (int column = 0; column < view.layout.files; ++column) {
            if (!view.is_dark(view.cell(row, column))) continue;
            path += fmt::format("M{0} {1}h{2}v{2}h-{2}z", board.edge(column), board.edge(row), cell_size);
        }
    }
    return path;
}

std::string borders_path(const BoardGeometry& board) {
    const games::Layout& layout = board.view.layout;
    std::string path;
    for (int row = 1; row < layout.ranks; ++row) {
        path += line_path(board.edge(0), board.edge(row), board.edge(layout.files), board.edge(row));
    }
    for (int column = 1; column < layout.files; ++column) {
        path += line_path(board.edge(column), board.edge(0), board.edge(column), board.edge(layout.ranks));
    }
    return path;
}

std::string river_path(const BoardGeometry& board) {
    const games::Layout& layout = board.view.layout;
    std::string path;
    const auto join = [&](int from_column, int from_row, int to_column, int to_row) {
        path +=
            line_path(board.centre(from_column), board.centre(from_row), board.centre(to_column), board.centre(to_row));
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

std::string pattern_drawing(const BoardGeometry& board, std::string_view color) {
    if (board.view.chequered()) {
        return fmt::format(R"(<path fill="{}" shape-rendering="crispEdges" d="{}"/>)", color, dark_squares_path(board));
    }
    return fmt::format(R"(<path fill="none" stroke="{}" stroke-width="2.5" stroke-linecap="round" d="{}"/>)", color,
                       board.on_points() ? river_path(board) : borders_path(board));
}

std::string text_at(int x, int y, std::string_view text, std::string_view color) {
    return text.empty() ? ""
                        : fmt::format(R"(<text x="{}" y="{}" fill="{}">{}</text>)", x, y, color, markup_text(text));
}

/// Men hide the numbers of their squares, so the first and last of each row stand beside it too.
std::string numbers_on_paper(const BoardGeometry& board, const SurfacePaint& paint) {
    const BoardView& view = board.view;
    std::string texts;
    for (int row = 0; row < view.layout.ranks; ++row) {
        std::vector<std::string_view> numbers;
        const int y = board.centre(row) + 13;
        for (int column = 0; column < view.layout.files; ++column) {
            const std::string_view number = view.number(view.cell(row, column));
            if (!number.empty()) numbers.push_back(number);
            texts += text_at(board.centre(column), y, number, "#555");
        }
        if (numbers.empty()) continue;
        texts += text_at(board.margin() / 2 - 2, y, numbers.front(), paint.label);
        texts += text_at(board.width() - board.margin() / 2 + 2, y, numbers.back(), paint.label);
    }
    return texts;
}

std::string labels_outside(const BoardGeometry& board, const SurfacePaint& paint) {
    const BoardView& view = board.view;
    const games::Layout& layout = view.layout;
    std::string texts;
    for (int row = 0; row < layout.ranks; ++row) {
        texts += text_at(board.margin() / 2, board.centre(row) + 11, view.rank_label(row), paint.label);
    }
    for (int column = 0; column < layout.files; ++column) {
        std::string_view below = view.file_label(column);
        std::string_view above;
        if (!layout.black_file_labels.empty()) {
            above = layout.black_file_labels[view.file(column)];
            if (view.flip) std::swap(above, below);
        }
        texts += text_at(board.centre(column), board.margin() - 10, above, paint.label);
        texts += text_at(board.centre(column), board.height() - board.margin() / 4, below, paint.label);
    }
    return texts;
}

/// In the corners of the cells, which the pieces leave free.
std::string labels_inside(const BoardGeometry& board, const SurfacePaint& paint) {
    const BoardView& view = board.view;
    std::string texts;
    for (games::Cell cell = 0; cell < view.layout.files * view.layout.ranks; ++cell) {
        const int column = view.column(cell);
        const int row = view.row(cell);
        const auto put = [&](int x, int y, std::string_view label) {
            texts += text_at(board.edge(column) + x, board.edge(row) + y, label,
                             view.is_dark(cell) ? paint.label_on_dark : paint.label);
        };
        if (view.numbered()) {
            put(1, 19, view.number(cell));
            continue;
        }
        if (column == 0) put(3, 19, view.rank_label(row));
        if (row == view.layout.ranks - 1) put(cell_size - 15, cell_size - 5, view.file_label(column));
    }
    return fmt::format(R"(<g font-family="sans-serif" font-size="{}">{}</g>)", view.numbered() ? 22 : 19, texts);
}

}  // namespace

std::string surface_drawing(const BoardGeometry& board) {
    const games::Layout& layout = board.view.layout;
    const SurfacePaint paint = paint_of(board);
    std::string drawing =
        fmt::format(R"(<rect width="{}" height="{}" fill="{}"/>)", board.width(), board.height(), paint.ground);
    drawing += pattern_drawing(board, paint.pattern);
    if (board.medium == Medium::paper && !board.on_points()) {
        drawing += fmt::format(R"(<rect x="{0}" y="{0}" width="{1}" height="{2}" fill="none" stroke="#222" )"
                               R"(stroke-width="4"/>)",
                               board.margin(), layout.files * cell_size, layout.ranks * cell_size);
    }
    if (board.margin() == 0) return drawing + labels_inside(board, paint);
    return drawing + fmt::format(R"(<g font-family="sans-serif" font-size="{}" text-anchor="middle">{}</g>)",
                                 board.medium == Medium::paper ? 38 : 30,
                                 board.view.numbered() ? numbers_on_paper(board, paint) : labels_outside(board, paint));
}

}  // namespace movetext::render
