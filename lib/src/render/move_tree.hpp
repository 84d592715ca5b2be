#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "render/captions.hpp"

namespace movetext::render {

/// The ways from each position of a game, for a display in which the reader steps about. Node 0 is the start, and the
/// main line comes next. Every node follows its parent and precedes its later siblings.
class MoveTree {
public:
    struct Node {
        std::optional<ShownMove> move;          ///< none at the start
        std::optional<record::Line> variation;  ///< that this move opens
        std::size_t parent = 0;
        std::vector<std::size_t> children;  ///< the first continues the line
    };

    /// The game must outlive the tree.
    MoveTree(const record::Game& game, record::Walker& walker, std::string_view notation = "");

    const Node& operator[](std::size_t node) const { return nodes_[node]; }
    std::size_t size() const { return nodes_.size(); }
    std::size_t end_of_line(std::size_t node) const;

    /// Brings the walker from the node's parent to the node.
    void step_to(std::size_t node, record::Walker& walker) const;
    /// Brings the walker from the start to the node.
    void play_to(std::size_t node, record::Walker& walker) const;

private:
    std::vector<Node> nodes_;
};

}  // namespace movetext::render
