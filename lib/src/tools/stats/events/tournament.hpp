#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tools/stats/score.hpp"

namespace movetext::stats {

/// Puts games in order: by round, and then those without one by date.
using GameTime = std::pair<std::size_t, int>;
GameTime time_of(const GameFacts& game);

/// A game as one of its players saw it, or the sum of several against one opponent.
struct Encounter {
    static constexpr std::size_t no_one = SIZE_MAX;

    const GameFacts* game = nullptr;  ///< the first
    movetext::games::Side side{};
    std::size_t opponent = no_one;  ///< an index among the standings
    std::size_t round = 0;
    std::size_t games = 1;
    double points = 0;
    double points_lost = 0;  ///< the opponent's
    double board_points = 0;
    bool played = false;
    bool open = false;  ///< a game is unfinished

    bool is_bye() const { return opponent == no_one; }
    void join(const Encounter& next);
};

/// A player, or a team.
struct Standing {
    std::string name;
    int rating = 0;  ///< the first that a game gives
    Score score;
    double board_points = 0;
    std::vector<Encounter> games;   ///< and byes, in the order of the input
    std::vector<Encounter> rounds;  ///< as the tie-breaks count them, numbered from 1; see arrange_rounds()

    /// In a knock-out: the round that the player lost, and a fraction more for any match won since or instead.
    double progress = 0;
    std::size_t play_off_place = SIZE_MAX;

    // break_ties() gives the rest.
    double sonneborn_berger = 0;
    double buchholz = 0;
    double buchholz_cut1 = 0;
    double emgsb = 0;  ///< a team's Sonneborn-Berger, of the opponents' match points and the board points taken
    double emgsb_cut1 = 0;
    std::optional<int> performance;
    std::size_t place = 0;  ///< from 1; those who are level on points and on every tie-break have the same
};

/// The players as they appear. Each game must have two different players, or one and a bye, and must outlive them.
std::vector<Standing> standings_of(std::span<const GameFacts> games);

}  // namespace movetext::stats
