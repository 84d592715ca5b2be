#pragma once

#include "games/fairy/rulebook.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::fairy {

/// Changes the board and the hands and nothing else, which is enough to judge a king's safety.
void move_men(const Rulebook& book, State& state, const Move& move);

Signs play_move(const Rulebook& book, State& state, const Move& move);

/// The men that a move takes or blows up, the mover apart.
SquareSet casualties(const Rulebook& book, const State& state, const Move& move);

}  // namespace movetext::games::fairy
