#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/context.hpp"
#include "tools/stats/preparation/position_graph.hpp"

namespace movetext::stats {

/// Every position and move in all lines of some games.
struct Repertoire {
    PositionGraph graph;
    int fewest_men;  ///< in any of its positions
    /// In chess, the pawns that have not moved. Each of its positions has all of one of these sets.
    std::vector<games::CellSet> unmoved_pawns{};

    /// Throws UsageError if a game has an error or other rules than the first, or if none has a move.
    static Repertoire read(tools::Context& context, const std::vector<std::string>& paths, std::string_view notation);

    void add(const record::Game& game, record::Walker& walker);
    /// False if no line from this position can come back to it, as men that are taken and pawns that move never return.
    bool may_be_reached_from(const games::Position& position) const;
};

}  // namespace movetext::stats
