#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "tools/stats/report.hpp"

namespace movetext::stats {

/// A record that names no game is read alone, so a forfeit passes for chess, and a short game of Czech draughts for
/// Russian. This stands before a report, and gives such games the rules that fit their whole event. It keeps their
/// order, and holds a bounded number of games back.
class EventRules {
public:
    EventRules(Report& report, std::string notation) : report_{report}, notation_{std::move(notation)} {}

    void add(GameFacts game);
    /// After the last game.
    void finish();

private:
    struct Event {
        std::vector<std::pair<const games::Variant*, std::uint64_t>> variants;  ///< with their numbers of games
        std::vector<GameFacts*> waiting;

        void settle(std::string_view notation);
    };

    void pass_on(std::size_t most_kept);

    Report& report_;
    std::string notation_;
    std::deque<GameFacts> queue_;
    std::map<std::string, Event> events_;
};

}  // namespace movetext::stats
