#pragma once

#include <string>
#include <utility>
#include <vector>

#include "games/chess/board.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::chess {

/// What --notation offers: "lan", "figurine", and each language's code.
std::vector<std::pair<std::string, Notation>> notations();

/// See Variant::spellings_of.
Spellings spellings_of(MoveCode code, Signs made, Hints hints);
/// The standard one of those for a plain move, with its whole origin and no sign of check.
text::ShortText spell_with_origin(Role role, Square from, Square to, Signs made);
/// The same in any notation.
std::string_view spell_alone(MoveCode code, Signs made, Hints hints, Notation notation, std::array<char, 16>& room);

}  // namespace movetext::games::chess
