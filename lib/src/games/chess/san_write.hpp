#pragma once

#include <string>
#include <utility>
#include <vector>

#include "games/verdicts.hpp"

namespace movetext::games::chess {

/// What --notation offers: "lan", "figurine", and each language's code.
std::vector<std::pair<std::string, Notation>> notations();

/// See Variant::spellings_of.
Spellings spellings_of(MoveCode code, Signs made, Hints hints);
/// The same in any notation.
std::string_view spell_alone(MoveCode code, Signs made, Hints hints, Notation notation, std::array<char, 16>& room);

}  // namespace movetext::games::chess
