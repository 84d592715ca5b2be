#pragma once

#include "games/fairy/rulebook.hpp"

// The second question to the rules: has an enemy a move that would remove the king?
namespace movetext::games::fairy {

/// One enemy with such a move against the king of `side`, safe for his own king or not; `nowhere` if there is none.
Square checker(const Rulebook& book, const State& state, Side side);

inline bool is_in_check(const Rulebook& book, const State& state, Side side) {
    return checker(book, state, side) != nowhere;
}

/// The side's men that count as kings because their loss would end the game by extinction.
SquareSet pseudo_royals(const Rulebook& book, const State& state, Side side);

/// One enemy that attacks one of `royals`, or `nowhere`. Where captures blast, touching one of `enemy_royals` protects.
Square pseudo_royal_attacker(const Rulebook& book, const State& state, SquareSet royals, SquareSet enemy_royals);

/// The men of `side` that could take an enemy on the square by landing there, safe for their own king or not.
SquareSet attackers_of(const Rulebook& book, State state, Square square, Side side);

/// Whether the kings see each other along a file or a rank.
bool kings_face(const State& state);

}  // namespace movetext::games::fairy
