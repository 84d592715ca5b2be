#pragma once

#include <string>
#include <utility>
#include <vector>

#include "games/verdicts.hpp"

namespace movetext::games::chess {

/// What --notation offers: "lan", "figurine", and each language's code.
std::vector<std::pair<std::string, Notation>> notations();

}  // namespace movetext::games::chess
