#pragma once

#include <optional>

#include "games/fairy/rulebook.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::fairy {

/// An ending by one of the game's own goals, which leaves no legal move. `start` shows who has a king to lose.
std::optional<Ending> goal_reached(const Rulebook& book, const State& start, const State& state);

/// That, or mate, stalemate or bare kings.
std::optional<Ending> find_ending(const Rulebook& book, const State& start, const State& state);

}  // namespace movetext::games::fairy
