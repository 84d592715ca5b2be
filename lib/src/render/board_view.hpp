#pragma once

#include <algorithm>

#include "games/board/diagram.hpp"

namespace movetext::render {

/// A board as the viewer sees it: rows from the top and columns from the left, turned round if it is flipped.
struct BoardView {
    const games::Layout& layout;
    bool flip;

    int file(int column) const { return flip ? layout.files - 1 - column : column; }
    int rank(int row) const { return flip ? row : layout.ranks - 1 - row; }
    games::Cell cell(int row, int column) const { return rank(row) * layout.files + file(column); }
    int column(games::Cell cell) const { return file(cell % layout.files); }
    int row(games::Cell cell) const { return rank(cell / layout.files); }

    bool numbered() const { return !layout.numbers.empty(); }
    std::string_view number(games::Cell cell) const { return label(layout.numbers, cell); }
    std::string_view file_label(int column) const { return label(layout.file_labels, file(column)); }
    std::string_view rank_label(int row) const { return label(layout.rank_labels, rank(row)); }

    bool chequered() const {
        return layout.surface == games::Surface::chequered || layout.surface == games::Surface::inverted;
    }
    bool is_dark(games::Cell cell) const {
        const bool like_first = (cell % layout.files + cell / layout.files) % 2 == 0;
        return layout.surface == (like_first ? games::Surface::chequered : games::Surface::inverted);
    }

    /// Whether the river runs just below this row.
    bool above_river(int row) const { return row == layout.ranks / 2 - 1; }

private:
    static std::string_view label(const std::vector<std::string>& labels, int at) {
        return static_cast<std::size_t>(at) < labels.size() ? labels[at] : std::string_view{};
    }
};

inline bool holds_cell(const std::vector<games::Cell>& cells, games::Cell cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

}  // namespace movetext::render
