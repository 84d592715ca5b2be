#pragma once

#include <cstdint>
#include <unordered_map>

#include "games/position.hpp"
#include "tools/repair/budget.hpp"

namespace movetext::repair {

/// Finds where a player could have won a piece for nothing and did not. A reading that needs many such moments,
/// where another needs none, has probably put a piece on the wrong square.
class Oversights {
public:
    explicit Oversights(Budget& budget) : budget_{budget} {}

    /// Counts them among the moves made since `first_step`, and takes those moves back.
    int count(games::Position& position, std::size_t first_step);

private:
    bool offers_piece(games::Position& position);
    bool can_take_on(games::Position& position, games::Cell cell);

    Budget& budget_;
    std::unordered_map<std::uint64_t, bool> known_;  ///< readings share most of their positions
};

}  // namespace movetext::repair
