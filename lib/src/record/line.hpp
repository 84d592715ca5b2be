#pragma once

#include <cstddef>
#include <span>

#include "record/node.hpp"

// Views that show a game's flat array of nodes as a tree. They pass over nodes that were not played.
namespace movetext::record {

/// The played nodes of one kind in a stretch of a line, without those inside its variations.
class NodesOfKind {
public:
    NodesOfKind(std::span<const Node> nodes, Node::Kind kind)
        : at_{nodes.data()}, end_{nodes.data() + nodes.size()}, kind_{kind} {
        seek();
    }

    bool empty() const { return at_ == end_; }

    // It is its own iterator.
    NodesOfKind begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }
    const Node& operator*() const { return *at_; }
    void operator++() {
        at_ = at_->next();
        seek();
    }

private:
    void seek() {
        while (at_ != end_ && (at_->kind != kind_ || !at_->played)) at_ = at_->next();
    }

    const Node* at_;
    const Node* end_;
    Node::Kind kind_;
};

/// What stands between one move and the next, or before the first move of a line.
struct Notes {
    std::span<const Node> nodes;

    NodesOfKind glyphs() const { return {nodes, Node::Kind::glyph}; }
    NodesOfKind comments() const { return {nodes, Node::Kind::comment}; }
    NodesOfKind set_ups() const { return {nodes, Node::Kind::set_up}; }
    /// Their `open` nodes, for Line::opened_by().
    NodesOfKind variations() const { return {nodes, Node::Kind::open}; }
};

struct Move {
    const Node* node = nullptr;
    Notes notes;

    games::MoveCode code() const { return node->value; }
    games::Signs signs() const { return node->signs; }
    /// Whether it is a half-move of the game, which a written pass in Othello is not.
    bool counts() const { return (node->signs & games::sign::uncounted) == 0; }
};

/// The moves of a line, each with its notes.
class Moves {
public:
    explicit Moves(std::span<const Node> nodes) : end_{nodes.data() + nodes.size()}, at_{seek(nodes.data())} {
        if (!empty()) next_ = seek(at_ + 1);
    }

    bool empty() const { return at_ == end_; }

    // It is its own iterator.
    Moves begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }
    Move operator*() const { return {at_, {{at_ + 1, next_}}}; }
    void operator++() {
        at_ = next_;
        if (!empty()) next_ = seek(at_ + 1);
    }

private:
    const Node* seek(const Node* node) const {
        while (node != end_ && node->kind != Node::Kind::move) node = node->next();
        return node;
    }

    const Node* end_;
    const Node* at_;
    const Node* next_ = nullptr;
};

/// The main line or a variation.
struct Line {
    std::span<const Node> nodes;

    static Line opened_by(const Node& open) { return {{&open + 1, open.value - 1}}; }

    Moves moves() const { return Moves{nodes}; }
    /// The comments and any set-up before the first move.
    Notes opening() const {
        const Moves all = moves();
        return {all.empty() ? nodes : std::span{nodes.data(), (*all).node}};
    }
};

}  // namespace movetext::record
