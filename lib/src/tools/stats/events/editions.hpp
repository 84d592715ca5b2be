#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/stats/game_facts.hpp"

namespace movetext::stats {

/// One holding of an event, which may be held under the same name every year.
struct Edition {
    std::optional<int> year;       ///< of its first game; given only where the event has several editions
    std::vector<GameFacts> games;  ///< in the order of the input
};

/// A pause of more than half a year begins a new edition, unless the same players go on with the next round. Games
/// without a date belong to the only edition, or else form their own, which comes last.
std::vector<Edition> editions_of(const std::string& event, std::vector<GameFacts> games);

}  // namespace movetext::stats
