#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/position.hpp"
#include "pipeline/index/dictionary.hpp"
#include "record/walker.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {

/// A move, with the key of the position that it makes.
struct Step {
    games::MoveCode code = 0;
    games::Signs signs = 0;
    std::uint64_t key = 0;

    /// The move that the walker is visiting.
    static Step of(const record::Ply& ply, const record::Walker& walker) {
        return {ply.code(), ply.signs(), walker.position().key()};
    }
};

/// The first moves of a game.
struct OpeningLine {
    std::string start_fen;
    std::uint64_t start_key = 0;
    std::vector<Step> steps;

    /// It stops at a new set-up. The game must have a board.
    static OpeningLine of(const record::Game& game, record::Walker& walker, std::size_t depth);
    /// The same line from the usual start under other rules, as far as they allow it.
    OpeningLine under(const games::Variant& own, const games::Variant& other) const;
};

/// Positions of one variant and the moves between them. Unlike in a tree, lines that transpose meet again.
class PositionGraph {
public:
    using Id = std::uint32_t;
    struct Edge {
        Step step;
        Id to = 0;
        std::uint64_t count = 0;  ///< how often it was added
    };

    PositionGraph(const games::Variant& variant, std::string_view notation);

    const games::Variant& variant() const { return *variant_; }
    games::Notation notation() const { return notation_; }
    std::size_t size() const { return nodes_.size(); }
    std::optional<Id> find(std::uint64_t key) const { return ids_.find(key); }
    /// Ahead of a search for it.
    [[gnu::always_inline]] void expect(std::uint64_t key) const { ids_.expect(decltype(ids_)::hash_of(key)); }
    /// In the order in which they were first added.
    std::vector<Edge> moves(Id from) const;
    bool has_moves(Id from) const { return nodes_[from].last_move != none; }
    /// Whether the first line that reached `later` passed through `earlier`.
    bool leads_to(Id earlier, Id later) const;

    /// An empty FEN is the usual start.
    Id add_start(std::uint64_t key, const std::string& fen);
    Id add_move(Id from, const Step& step);

    std::unique_ptr<games::Position> position(Id id) const;
    /// The first line that reached it: "1. e4 c5 2. Nf3".
    std::string line(Id id) const;
    std::string spell(Id from, const Step& step) const;
    /// With its number: "2... d6".
    std::string numbered(Id from, const Step& step) const;
    /// The position as `viewer` sees it. With a step, the position after that move.
    Figure figure(Id id, games::Side viewer, const Step* step = nullptr) const;

private:
    static constexpr Id none = UINT32_MAX;

    // The moves lie in one array, so that those of a line are close together.
    struct Node {
        Id first_way_in = none;
        Id last_move = none;
    };
    struct Link : Edge {
        Id from = 0;
        Id earlier_move = none;  ///< from there
    };

    std::unique_ptr<games::Position> replay(Id id, std::string* line) const;

    const games::Variant* variant_;
    games::Notation notation_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    pipeline::index::Dictionary<std::uint64_t> ids_;  ///< by key
    std::unordered_map<Id, std::string> start_fens_;
};

/// Adds "e4", or "1. e4" where a number is due.
void append_move(std::string& line, int half_move, std::string_view move);

}  // namespace movetext::stats
