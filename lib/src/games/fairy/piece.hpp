#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/fairy/definition/betza.hpp"
#include "games/fairy/state.hpp"

namespace movetext::games::fairy {

/// The types of enemy that each method of capture removes.
struct Prey {
    Types displacement = 0;
    Types withdrawal = 0;
    Types approach = 0;
    Types custody = 0;
    Types leap = 0;
    Types locust = 0;
    Types coordination = 0;

    Types along_the_line() const { return withdrawal | approach | leap | locust; }
    Types indirect() const { return along_the_line() | custody | coordination; }
};

/// A gait as one side plays it, with what it captures.
struct Route : Gait {
    SquareSet origins;
    Prey prey;
    bool shoots = false;
    /// By the number of leaps: the types that an imitator cannot take, as they could not have come so far.
    std::array<Types, unlimited_range + 1> spared{};
};

/// One type of piece for one side.
struct Piece {
    Man man = no_man;
    Type type = type::count;
    std::string name;
    bool is_pawn = false;  ///< whether it promotes as a pawn does
    bool resets_clock = false;
    Man promotes_to = no_man;  ///< what it may turn into, as in shogi
    Types freezes = 0;
    Prey prey;  ///< of all its routes together
    std::vector<Route> routes;
    SquareSet region;  ///< where it may stand

    // By origin, whatever stands in the way.
    std::array<SquareSet, square_count> reach;  ///< where it might land
    std::array<SquareSet, square_count> sight;  ///< whom it might take, custody and coordination apart
};

Piece make_piece(const Definition& game, SquareSet board, Type type, Side side);

}  // namespace movetext::games::fairy
