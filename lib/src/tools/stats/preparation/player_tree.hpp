#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tools/stats/preparation/form.hpp"
#include "tools/stats/preparation/position_graph.hpp"

namespace movetext::stats {

/// The positions of one player's games with one colour. A game counts once in each, by whatever way it came there.
class PlayerTree {
public:
    PlayerTree(const games::Variant& variant, games::Side side, std::string_view notation);

    /// A game from a set-up is passed over.
    void add(const GameFacts& game, const OpeningLine& line);

    /// The moves from the start, each with the record of the position that it makes, and with further `moves`.
    Json lines(std::uint64_t least_games) const;
    /// The positions with a clear shortfall, the clearest first, and only one of each line.
    Json weak() const;
    /// For an entry of either.
    Figure figure(const Json& entry) const;

private:
    using Id = PositionGraph::Id;

    Json replies(Id from, games::Position& board, std::uint64_t least_games, std::vector<bool>& shown) const;

    games::Side side_;
    PositionGraph graph_;
    std::vector<Form> forms_{1};  ///< by position
};

/// The tree as rows, in which a stretch without a choice is one `line`. Each keeps the keys of its last position.
Json tree_rows(const Json& moves, std::uint64_t least_games);

}  // namespace movetext::stats
