#include "render/move_tree.hpp"

#include <algorithm>
#include <utility>

namespace movetext::render {

MoveTree::MoveTree(const record::Game& game, record::Walker& walker, std::string_view notation) : nodes_(1) {
    if (!game.has_board) return;
    std::vector<ShownMove> shown(game.nodes.size());
    const auto place_of = [&](const record::Move& move) {
        return static_cast<std::size_t>(move.node - game.nodes.data());
    };
    walker.walk_tree(game, [&](const record::Ply& ply) {
        shown[place_of(ply)] = shown_move(ply, walker, game.notation(notation));
        return true;
    });

    std::vector<std::pair<record::Line, std::size_t>> waiting{{game.main_line(), 0}};
    for (bool main_line = true; !waiting.empty(); main_line = false) {
        auto [line, parent] = waiting.back();
        waiting.pop_back();
        std::optional<record::Line> opened = main_line ? std::nullopt : std::optional{line};
        for (const record::Move move : line.moves()) {
            const auto first = static_cast<std::ptrdiff_t>(waiting.size());
            for (const record::Node& open : move.notes.variations())
                waiting.emplace_back(record::Line::opened_by(open), parent);
            std::reverse(waiting.begin() + first, waiting.end());
            nodes_[parent].children.push_back(nodes_.size());
            nodes_.push_back({std::move(shown[place_of(move)]), std::exchange(opened, std::nullopt), parent});
            parent = nodes_.size() - 1;
        }
    }
}

std::size_t MoveTree::end_of_line(std::size_t node) const {
    while (!nodes_[node].children.empty()) node = nodes_[node].children.front();
    return node;
}

void MoveTree::step_to(std::size_t node, record::Walker& walker) const {
    if (nodes_[node].variation) walker.follow_set_ups(nodes_[node].variation->opening());
    walker.play(*nodes_[node].move);
    walker.settle();
}

void MoveTree::play_to(std::size_t node, record::Walker& walker) const {
    std::vector<std::size_t> path;
    for (; node != 0; node = nodes_[node].parent) path.push_back(node);
    std::for_each(path.rbegin(), path.rend(), [&](std::size_t step) { step_to(step, walker); });
}

}  // namespace movetext::render
