#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/stats/sample.hpp"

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
    std::string player;
    int rating = 0;  ///< the first that a game gives
    Score score;
    std::vector<Encounter> encounters;  ///< in the order of the input
    std::vector<Encounter> byes;        ///< their `opponent` is SIZE_MAX
    /// Over all games, the points earned times the opponent's total.
    double sonneborn_berger = 0;
    // Only break_ties() gives these.
    double buchholz = 0;
    double buchholz_cut1 = 0;
    std::optional<int> performance;
    // From 1. Players who are level on points and on every tie-break share these places.
    std::size_t place = 0;
    std::size_t last_place = 0;
};

class Tournament {
public:
    /// The game must have two different players, or one and a bye, which gives its points but is no game.
    void add(const Sample& sample, bool played = true);

    std::uint64_t games() const { return games_; }
    std::size_t players() const { return players_.size(); }
    /// The winner first; those who share a place, by name.
    std::vector<Standing> standings() const;

private:
    std::size_t entry_of(const std::string& player);

    std::map<std::string, std::size_t> entries_;
    std::vector<Standing> players_;  ///< as they were met
    std::uint64_t games_ = 0;
};

}  // namespace movetext::stats
