#pragma once

#include <string>

#include "games/position.hpp"

namespace movetext::games {

/// The pieces that were taken along one line of play. Each step is looked at once, so the line may only grow.
class LostPieces {
public:
    /// The letters of the side's pieces that were taken on the way to the position, the most valuable kinds first.
    std::string of(const Position& position, Side side);

private:
    std::size_t steps_ = 0;
    std::string letters_;
};

/// White's material less Black's, on the board and in hand.
int material_balance(const Diagram& diagram);

/// False where pieces change sides instead of being taken.
bool has_material(const Layout& layout);

}  // namespace movetext::games
