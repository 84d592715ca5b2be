#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "games/variant.hpp"
#include "query/language/dates.hpp"

namespace movetext::pipeline::index {

/// What the explorer counts of one game.
struct Outcome {
    enum class Result : std::uint8_t { white, black, draw, other };

    Result result = Result::other;
    std::array<std::uint16_t, 2> ratings{};  ///< by side; 0 if it is not known
    query::Period date;                      ///< likewise

    int strength() const { return ratings[0] + ratings[1]; }
    void fields(auto& each) { each(result, ratings, date.first, date.last); }
};

/// The explorer shows so many of a position's strongest games.
inline constexpr std::size_t most_top_games = 5;

/// Of two dates that begin on the same day, the more exact one counts as the later.
constexpr bool is_later(query::Period date, query::Period other) {
    return date.first != other.first ? date.first > other.first : date.last < other.last;
}

/// The games that went on from a position with one move.
struct MoveTotals {
    std::string san;  ///< empty for the games that ended there
    std::string uci;
    std::array<std::uint64_t, 4> results{};  ///< by Outcome::Result
    std::uint64_t rating_sum = 0;            ///< of the side to move
    std::uint64_t rated = 0;
    query::Period last_played;  ///< 0 if no date is known

    void count(const Outcome& outcome, games::Side turn) {
        ++results.at(static_cast<std::size_t>(outcome.result));
        const std::uint16_t rating = outcome.ratings[games::index(turn)];
        rating_sum += rating;
        rated += rating > 0 ? 1 : 0;
        if (is_later(outcome.date, last_played)) last_played = outcome.date;
    }
    void fields(auto& each) { each(san, uci, results, rating_sum, rated, last_played.first, last_played.last); }
};

/// Stands for games that reached a position. The strongest of all are not among them, but are given one by one.
struct PositionTotals {
    const games::Variant* variant = nullptr;
    games::Side turn = games::Side::white;
    std::vector<MoveTotals> moves;
};

}  // namespace movetext::pipeline::index
