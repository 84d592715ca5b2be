#pragma once

#include <vector>

#include "tools/stats/events/tournament.hpp"

namespace movetext::stats {

/// Whether nearly every match sends one of its players home, and not the one who won it.
bool looks_like_knock_out(const std::vector<Standing>& table);

/// Gives each player `rounds`, one for each opponent, and `progress`. Returns the number of rounds.
std::size_t arrange_knock_out(std::vector<Standing>& table);

}  // namespace movetext::stats
