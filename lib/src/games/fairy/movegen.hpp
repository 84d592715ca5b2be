#pragma once

#include <cstdint>

#include "games/fairy/rulebook.hpp"

// The first question to the rules: may this man go from here to there, and what does that remove? Kings' safety and
// promotion are no part of it.
namespace movetext::games::fairy {

/// The later ones come closer to a move.
enum class Obstacle : std::uint8_t {
    out_of_reach,
    not_from_here,
    confined,
    nothing_to_take,
    cannot_take,
    no_hurdle,
    blocked,
    leg_blocked,
    own_man,
    frozen,
    none,
};

struct Attempt {
    Move move;
    Obstacle obstacle = Obstacle::none;
    Square culprit = nowhere;  ///< the man in the way, or the one who freezes

    bool possible() const { return obstacle == Obstacle::none; }
};

Attempt attempt_move(const Rulebook& book, const State& state, Square from, Square to);

/// The enemy who freezes the man on `square`, or `nowhere`.
Square freezer(const Rulebook& book, const State& state, Square square);

/// The squares that a leap or a slide passes: straight at first, and diagonally once that is the way.
SquareSet squares_passed(Square from, Square to);

}  // namespace movetext::games::fairy
