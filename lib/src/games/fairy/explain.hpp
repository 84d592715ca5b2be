#pragma once

#include "games/fairy/san_parse.hpp"

namespace movetext::games::fairy {

/// Why resolve_move() refuses the move.
Explanation explain_move(const Rulebook& book, const State& state, const Written& written);

/// Why parse_move() refuses the word.
std::string explain_word(const Rulebook& book, std::string_view word);

}  // namespace movetext::games::fairy
