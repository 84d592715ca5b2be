#pragma once

#include <cstdint>
#include <optional>

#include "tools/stats/score.hpp"

namespace movetext::stats {

/// How a player did in some games, beside what the ratings predict.
class Form {
public:
    Form() = default;
    Form(const GameFacts& game, games::Side side);
    Form& operator+=(const Form& more);
    void add(const GameFacts& game, games::Side side) { *this += Form{game, side}; }

    std::uint64_t games() const { return score_.games(); }
    /// By how many standard deviations the score falls short; nothing unless that is too much for chance.
    std::optional<double> clear_shortfall() const;
    /// The keys of Score, and where they are known expected and performance.
    void write(Json& object) const;

private:
    Score score_;
    MeanRating opponents_;
    double made_against_rated_ = 0;
    // A game without both ratings is expected to be level.
    std::uint64_t played_ = 0;
    double made_ = 0;
    double expected_ = 0;
    double variance_ = 0;
};

/// After a first column: the counts, the score, and a bar of wins, draws and losses. `rows` have the keys of a Score.
Table results_table(Json rows, Column first, const std::vector<Column>& more = {});

}  // namespace movetext::stats
