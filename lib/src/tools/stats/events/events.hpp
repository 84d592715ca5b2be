#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/stats/game_facts.hpp"

// What the games of one event tell about one another.
namespace movetext::stats {

/// A record that names no game is read alone, so a forfeit passes for chess, and a short game of Czech draughts for
/// Russian. This gives such a game the rules that the rest of its event is played by.
class EventRules {
public:
    void see(const GameFacts& game);
    /// Whether settle() might change it, once every game has been seen.
    static bool is_in_doubt(const GameFacts& game);
    void settle(GameFacts& game) const;

private:
    std::map<std::string, std::pair<GameFacts::Basis, const games::Variant*>> variants_;
};

/// One holding of an event, which may be held under the same name every year.
struct Edition {
    std::string event;
    std::optional<int> year;              ///< of its first game; given only where the event has several editions
    std::vector<const GameFacts*> games;  ///< in the order of the input
};

/// By name and then by date. A pause of more than half a year begins a new edition; games without a date belong to
/// the only edition, or else form their own.
std::vector<Edition> editions_of(const std::vector<GameFacts>& all);

}  // namespace movetext::stats
