#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "query/search/pattern.hpp"
#include "tools/stats/game_facts.hpp"

// What the opening tree and the explorer take from a game with --variations.
namespace movetext::stats {

/// The first moves of each line that branches off within them, up to any new set-up.
std::vector<std::vector<std::string>> side_lines(const query::Subject& subject, std::size_t depth);

/// The first visit to a position in any line, with the moves of all lines that go on from there.
std::optional<GameFacts::Visit> visit_in_any_line(const query::Subject& subject, const query::Pattern& position);

}  // namespace movetext::stats
