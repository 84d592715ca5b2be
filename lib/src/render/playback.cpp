#include "render/playback.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace movetext::render {
namespace {

void apply_set_up(games::Position& position, const std::string& fen) {
    if (!fen.empty() && !position.jump_to(fen)) throw std::logic_error{"a recorded set-up was refused: " + fen};
}

}  // namespace

std::unique_ptr<games::Position> start_position(const record::Game& game) {
    if (!game.variant || game.fen.empty()) return nullptr;
    auto position = game.variant->start();
    if (!game.start_fen.empty() && !position->set_up(game.start_fen)) return nullptr;
    apply_set_up(*position, game.main_line.set_up);
    return position;
}

void play_recorded(games::Position& position, const record::Move& move) {
    if (!position.play(move.san).legal()) throw std::logic_error{"a recorded move was refused: " + move.san};
    apply_set_up(position, move.notes->set_up);
}

MoveTree::MoveTree(const record::Game& game) : nodes_(1) {
    struct Waiting {
        const record::Line* line;
        std::size_t parent;
    };
    std::vector<Waiting> waiting{{&game.main_line, 0}};
    while (!waiting.empty()) {
        auto [line, parent] = waiting.back();
        waiting.pop_back();
        const record::Line* opened = line == &game.main_line ? nullptr : line;
        for (const record::Move& move : line->moves) {
            const auto& variations = move.notes->variations;
            for (std::size_t i = variations.size(); i-- > 0;) waiting.push_back({&variations[i], parent});
            nodes_[parent].children.push_back(nodes_.size());
            nodes_.push_back({.move = &move, .variation = std::exchange(opened, nullptr), .parent = parent});
            parent = nodes_.size() - 1;
        }
    }
}

std::size_t MoveTree::end_of_line(std::size_t node) const {
    while (!nodes_[node].children.empty()) node = nodes_[node].children.front();
    return node;
}

void MoveTree::step_to(std::size_t node, games::Position& position) const {
    if (nodes_[node].variation) apply_set_up(position, nodes_[node].variation->set_up);
    play_recorded(position, *nodes_[node].move);
}

void MoveTree::play_to(std::size_t node, games::Position& position) const {
    std::vector<std::size_t> path;
    for (; node != 0; node = nodes_[node].parent) path.push_back(node);
    std::for_each(path.rbegin(), path.rend(), [&](std::size_t step) { step_to(step, position); });
}

}  // namespace movetext::render
