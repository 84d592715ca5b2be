#include "render/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "record/playback.hpp"

namespace movetext::render {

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
    if (nodes_[node].variation) record::follow_set_up(position, nodes_[node].variation->set_up);
    record::play_through(position, *nodes_[node].move);
}

void MoveTree::play_to(std::size_t node, games::Position& position) const {
    std::vector<std::size_t> path;
    for (; node != 0; node = nodes_[node].parent) path.push_back(node);
    std::for_each(path.rbegin(), path.rend(), [&](std::size_t step) { step_to(step, position); });
}

}  // namespace movetext::render
