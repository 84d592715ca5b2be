#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "query/search/horizon.hpp"
#include "tools/context.hpp"
#include "tools/stats/preparation/position_graph.hpp"

namespace movetext::stats {

/// Every position and move in all lines of some games.
struct Repertoire {
    PositionGraph graph;
    query::Horizon horizon{};

    /// Throws UsageError if a game has an error or other rules than the first, or if none has a move.
    static Repertoire read(tools::Context& context, const std::vector<std::string>& paths, std::string_view notation);

    void add(const record::Game& game, record::Walker& walker);
};

}  // namespace movetext::stats
