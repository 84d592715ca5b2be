#pragma once

#include <vector>

#include "games/position.hpp"

namespace movetext::query {

/// Tells when a game can no longer reach any of a set of positions, since men that are taken and pawns that move never
/// return. It knows nothing of set-ups and illegal moves.
class Horizon {
public:
    void add(const games::Position& position);
    /// False only if no line from this position leads to one that was added.
    bool may_follow(const games::Position& position) const;
    /// On any of the positions; 0 where men can come back.
    int fewest_men() const;

private:
    /// What a position has that play can only lessen.
    struct Stock {
        int men = 0;
        games::CellSet unmoved_pawns;

        static Stock of(const games::Position& position);
        bool covers(const Stock& other) const {
            return men >= other.men && !(other.unmoved_pawns - unmoved_pawns).any();
        }
    };

    std::vector<Stock> least_;  ///< none covers another
};

}  // namespace movetext::query
