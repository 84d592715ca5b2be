#pragma once

#include <memory>

#include "games/chess/rules.hpp"
#include "games/chess/short_cut.hpp"

// The variants that chess servers offer. Each has a file of its own.
namespace movetext::games::chess {

using SharedRules = std::shared_ptr<const Rules>;

SharedRules crazyhouse_rules(bool shuffled);
SharedRules atomic_rules(bool shuffled);
SharedRules antichess_rules(bool shuffled);
SharedRules suicide_rules(bool shuffled);
SharedRules giveaway_rules(bool shuffled);
SharedRules three_check_rules(bool shuffled);
SharedRules king_of_the_hill_rules(bool shuffled);
SharedRules racing_kings_rules(bool shuffled);
SharedRules horde_rules(bool shuffled);

}  // namespace movetext::games::chess
