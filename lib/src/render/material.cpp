#include "render/material.hpp"

#include "render/board_view.hpp"

namespace movetext::render {

std::string lost_pieces(const games::Position& position, games::Side side) {
    std::string lost;
    for (std::size_t step = 1; step <= position.steps(); ++step) {
        const games::Trace trace = position.trace_at(step);
        if (trace.captured.empty()) continue;
        const games::Diagram before = position.diagram_at(step - 1);
        for (const games::Cell cell : trace.captured) {
            const char letter = before.cells[cell];
            if (letter != games::Diagram::empty && side_of_piece(letter) == side) lost += letter;
        }
    }
    const auto layout = position.diagram().layout;
    std::sort(lost.begin(), lost.end(), [&](char a, char b) { return &layout->kind(a) < &layout->kind(b); });
    return lost;
}

int material_balance(const games::Diagram& diagram) {
    int balance = 0;
    for (const char letter : diagram.cells + diagram.hands) {
        if (letter == games::Diagram::empty) continue;
        const int value = diagram.layout->kind(letter).value;
        balance += side_of_piece(letter) == games::Side::white ? value : -value;
    }
    return balance;
}

bool has_material(const games::Layout& layout) {
    return std::any_of(layout.pieces.begin(), layout.pieces.end(), [](const games::PieceKind& kind) {
        return kind.shape != games::Shape::disc && kind.value != 0;
    });
}

}  // namespace movetext::render
