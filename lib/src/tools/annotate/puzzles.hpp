#pragma once

#include <string_view>
#include <vector>

#include "tools/annotate/analysis.hpp"

namespace movetext::annotate {

/// A record for each position after a mistake in which one move alone wins. Its moves are the solution, which goes on
/// while each of the winner's moves is the only one, and then until the board shows the win. Throws an engine::Failure.
std::vector<record::Game> find_puzzles(const record::Game& game, std::string_view file, const Analysis& analysis,
                                       record::Walker& walker, engine::Engine& engine);

}  // namespace movetext::annotate
