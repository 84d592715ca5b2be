#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

// Ratings for a pool of players, by the model of Bradley and Terry. Players are numbered from 0.
namespace movetext::stats {

/// All games between two players, as the first saw them.
struct HeadToHead {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    std::uint32_t wins = 0;
    std::uint32_t draws = 0;
    std::uint32_t losses = 0;

    double games() const { return static_cast<double>(wins) + draws + losses; }
    double points() const { return wins + draws / 2.0; }
};

/// Players whose ratings can be compared: from each a chain of wins and draws leads to each other one. Between two
/// groups the difference is unknown or infinite.
struct Group {
    std::vector<std::uint32_t> players;
    std::vector<HeadToHead> results;  ///< their players are places in `players`
};

/// Those of two players or more, the largest first.
std::vector<Group> groups_of(std::size_t players, const std::vector<HeadToHead>& results);

struct Rating {
    double elo = 0;
    std::optional<double> error;  ///< half the width of its 95% interval
};

/// The errors take time by the cube of a group's size, so a larger group gets none.
inline constexpr std::size_t most_players_with_errors = 3'000;

/// By place in the group. Ratings and errors are measured from the player at `anchor`, or else from the mean.
std::vector<Rating> rate(const Group& group, std::optional<std::size_t> anchor);

}  // namespace movetext::stats
