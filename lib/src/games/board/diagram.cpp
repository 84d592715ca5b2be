#include "games/board/diagram.hpp"

#include <stdexcept>

#include "text/strings.hpp"

namespace movetext::games {

Layout Layout::lettered(int files, int ranks, Surface surface, std::vector<PieceKind> pieces) {
    Layout layout{.files = files, .ranks = ranks, .surface = surface, .pieces = std::move(pieces)};
    for (int file = 0; file < files; ++file) layout.file_labels.emplace_back(1, static_cast<char>('a' + file));
    for (int rank = 1; rank <= ranks; ++rank) layout.rank_labels.push_back(std::to_string(rank));
    return layout;
}

const PieceKind& Layout::kind(char letter) const {
    for (const PieceKind& piece : pieces) {
        if (piece.letter == text::to_upper(letter)) return piece;
    }
    throw std::logic_error{"a diagram holds a piece that its layout lacks"};
}

std::string Layout::name(Cell cell) const {
    if (!numbers.empty() && !numbers[cell].empty()) return numbers[cell];
    return file_labels[cell % files] + rank_labels[cell / files];
}

void Diagram::label_for(Notation notation) {
    for (const auto& [labelled_for, other] : layout->relabelled) {
        if (labelled_for != notation) continue;
        layout = other;
        return;
    }
}

CellSet Layout::file_cells(int file) const {
    CellSet cells;
    for (int rank = 0; rank < ranks; ++rank) cells.add(rank * files + file);
    return cells;
}

}  // namespace movetext::games
