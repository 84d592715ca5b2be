#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/variant.hpp"

namespace movetext::stats {

/// A game of a match between two players.
struct MatchGame {
    games::Side side;                        ///< of the first player
    std::optional<std::size_t> half_points;  ///< likewise; none if the game says nothing of their strength
    std::size_t round;
    std::size_t start;  ///< a hash of its FEN; 0 for the usual start
    std::u32string first_moves;
};

/// How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points.
using Pentanomial = std::array<std::uint64_t, 5>;

/// A pair is two games of one opening with the colours reversed. Nothing unless the match was played in pairs.
std::optional<Pentanomial> count_pairs(const std::vector<MatchGame>& games);

}  // namespace movetext::stats
