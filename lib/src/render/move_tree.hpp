#pragma once

#include <cstddef>
#include <vector>

#include "games/position.hpp"
#include "record/game.hpp"

namespace movetext::render {

/// A game's moves and variations, laid out flat. Node 0 is the start, and the main line comes next.
/// Every node follows its parent and precedes its later siblings.
class MoveTree {
public:
    struct Node {
        const record::Move* move = nullptr;       ///< null at the start
        const record::Line* variation = nullptr;  ///< the variation that this move opens, if any
        std::size_t parent = 0;
        std::vector<std::size_t> children;  ///< the first continues the line
    };

    /// The game must outlive the tree.
    explicit MoveTree(const record::Game& game);

    const Node& operator[](std::size_t node) const { return nodes_[node]; }
    std::size_t size() const { return nodes_.size(); }
    std::size_t end_of_line(std::size_t node) const;

    /// Brings a position from the node's parent to the node.
    void step_to(std::size_t node, games::Position& position) const;
    /// Brings the starting position to the node.
    void play_to(std::size_t node, games::Position& position) const;

private:
    std::vector<Node> nodes_;
};

}  // namespace movetext::render
