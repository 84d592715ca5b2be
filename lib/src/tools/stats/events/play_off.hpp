#pragma once

#include <vector>

#include "tools/stats/game_facts.hpp"

namespace movetext::stats {

/// Takes out the games that a few players added to a Swiss or a round robin after its last round.
std::vector<GameFacts> take_play_off(std::vector<GameFacts>& games);

}  // namespace movetext::stats
