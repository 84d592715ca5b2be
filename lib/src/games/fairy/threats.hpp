#pragma once

#include "games/fairy/rulebook.hpp"

// The second question to the rules: has an enemy a move that would remove the king?
namespace movetext::games::fairy {

/// One enemy with such a move against the king of `side`, safe for his own king or not; `nowhere` if there is none.
Square checker(const Rulebook& book, const State& state, Side side);

inline bool is_in_check(const Rulebook& book, const State& state, Side side) {
    return checker(book, state, side) != nowhere;
}

/// Whether the kings see each other along a file or a rank.
bool kings_face(const State& state);

}  // namespace movetext::games::fairy
