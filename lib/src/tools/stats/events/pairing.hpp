#pragma once

#include <string>
#include <vector>

#include "tools/stats/events/tie_breaks.hpp"

// A game file seldom says how its event was played, so that is read from who met whom, and when.
namespace movetext::stats {

Pairing pairing_as_it_looks(const std::vector<Standing>& table);
/// The same, unless the tag EventType tells.
Pairing pairing_of(const std::vector<Standing>& table);

/// Fills each player's `rounds`, and notes their number and length in the regulations, whose pairing must be set.
void arrange_rounds(std::vector<Standing>& table, Regulations& rules);

/// What does not fit the regulations, once the table has its places. `entrant` is "player" or "team".
std::vector<std::string> doubts_about(const std::vector<Standing>& table, const Regulations& rules,
                                      const std::string& entrant);

}  // namespace movetext::stats
