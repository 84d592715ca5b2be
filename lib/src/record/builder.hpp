#pragma once

#include <cstddef>
#include <vector>

#include "record/game.hpp"

namespace movetext::record {

/// Appends nodes to an array, and links each variation's `open` to its `close`.
class Builder {
public:
    Builder() = default;
    explicit Builder(std::vector<Node>& nodes) : nodes_{&nodes} {}

    /// Turns to another array. No variation is open then.
    void restart(std::vector<Node>& nodes) {
        nodes_ = &nodes;
        opens_.clear();
    }

    /// Returns the copy in the array. It is not for `close` nodes.
    [[gnu::always_inline]] Node& add(const Node& node) {
        if (node.kind == Node::Kind::open) opens_.push_back(nodes_->size());
        return nodes_->emplace_back(node);
    }
    void open(text::Span span = {}) { add(Node{span, Node::Kind::open}); }
    void close(text::Span span = {}) {
        (*nodes_)[opens_.back()].value = static_cast<std::uint32_t>(nodes_->size() - opens_.back());
        opens_.pop_back();
        nodes_->push_back(Node{span, Node::Kind::close});
    }

    /// For a node of any kind from another array.
    void copy(const Node& node) {
        if (node.kind != Node::Kind::close) {
            add(node);
            return;
        }
        close(node.span());
        nodes_->back().played = node.played;
    }

    /// How many variations are open.
    std::size_t depth() const { return opens_.size(); }
    /// The nodes so far of the line that is being built.
    std::span<Node> line() const { return std::span{*nodes_}.subspan(opens_.empty() ? 0 : opens_.back() + 1); }

private:
    std::vector<Node>* nodes_ = nullptr;
    std::vector<std::size_t> opens_;
};

/// Lets `change(ply, notes)` rewrite the notes of each move of the main line, as an array of nodes that holds the
/// variations whole. Ply 0 has what stands before the first move.
template <class Change>
void rewrite_notes(Game& game, Change change) {
    std::vector<Node> nodes;
    std::vector<Node> notes;
    const auto add = [&](std::size_t ply, Notes old) {
        notes.assign(old.nodes.begin(), old.nodes.end());
        change(ply, notes);
        nodes.insert(nodes.end(), notes.begin(), notes.end());
    };
    std::size_t ply = 0;
    add(ply, game.main_line().opening());
    for (const Move move : game.main_line().moves()) {
        nodes.push_back(*move.node);
        add(++ply, move.notes);
    }
    game.nodes = std::move(nodes);
}

}  // namespace movetext::record
