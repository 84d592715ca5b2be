#include "games/material.hpp"

#include <algorithm>

#include "games/notation/letters.hpp"

namespace movetext::games {

std::string LostPieces::of(const Position& position, Side side) {
    for (; steps_ < position.steps(); ++steps_) {
        const Trace trace = position.trace_at(steps_ + 1);
        if (trace.captured.empty()) continue;
        const Diagram before = position.diagram_at(steps_);
        for (const Cell cell : trace.captured) letters_ += before.cells[cell];
    }
    std::string lost = letters_;
    std::erase_if(lost, [&](char letter) { return letter == Diagram::empty || side_of_letter(letter) != side; });
    const auto layout = position.diagram().layout;
    std::sort(lost.begin(), lost.end(), [&](char a, char b) { return &layout->kind(a) < &layout->kind(b); });
    return lost;
}

int material_balance(const Diagram& diagram) {
    int balance = 0;
    for (const char letter : diagram.cells + diagram.hands) {
        if (letter == Diagram::empty) continue;
        const int value = diagram.layout->kind(letter).value;
        balance += side_of_letter(letter) == Side::white ? value : -value;
    }
    return balance;
}

bool has_material(const Layout& layout) {
    return std::any_of(layout.pieces.begin(), layout.pieces.end(),
                       [](const PieceKind& kind) { return kind.shape != Shape::disc && kind.value != 0; });
}

}  // namespace movetext::games
