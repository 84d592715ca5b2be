#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/stats/score.hpp"

namespace movetext::stats {

/// A game, as one of its players saw it.
struct Encounter {
    std::size_t opponent = 0;  ///< an index among the standings
    games::Side side = games::Side::white;
    std::optional<double> points;  ///< none if the game is unfinished
    std::size_t round = 0;
    bool played = false;
};

struct Standing {
    std::string name;
    int rating = 0;  ///< the first that a game gives
    Score score;
    std::vector<Encounter> encounters;  ///< in the order of the input
    std::vector<Encounter> byes;        ///< their `opponent` is SIZE_MAX
    // break_ties() gives the rest.
    double sonneborn_berger = 0;
    double buchholz = 0;
    double buchholz_cut1 = 0;
    std::optional<int> performance;
    std::size_t place = 0;  ///< from 1; those who are level on points and on every tie-break have the same
};

struct Tournament {
    /// Each game must have two different players, or one and a bye, which gives its points but is no game.
    explicit Tournament(std::span<const GameFacts* const> all);

    std::vector<Standing> standings;  ///< as the players were met
    std::uint64_t games = 0;
};

}  // namespace movetext::stats
