#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/stats/game_facts.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {

/// Sums of such points as 1.01 must compare equal when they are.
double to_thousandths(double number);
double to_tenths(double number);

/// Table 8.1.1 of FIDE's rating regulations: the difference in rating that a score stands for.
int rating_difference(long percent);

/// One player's games, or one side's.
struct Score {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;
    std::uint64_t unfinished = 0;
    std::int64_t thousandths = 0;  ///< of points

    /// Of so many games like this one.
    static Score of(const GameFacts& game, games::Side side, std::uint64_t times = 1);
    Score& operator+=(const Score& more) {
        return *this = {wins + more.wins, draws + more.draws, losses + more.losses, unfinished + more.unfinished,
                        thousandths + more.thousandths};
    }
    void add(const GameFacts& game, games::Side side) { *this += of(game, side); }
    double points() const { return static_cast<double>(thousandths) / 1000; }
    std::uint64_t finished() const { return wins + draws + losses; }
    std::uint64_t games() const { return finished() + unfinished; }
    /// Of the points that the finished games offered, to one decimal.
    std::optional<double> percent() const;
    /// The keys games, wins, draws, losses, unfinished, points and score.
    void write(Json& object) const;
    /// After a first column: those for the games, wins, draws and losses.
    static std::vector<Column> columns(Column first);
};

/// Sorts rows that have the key `games`, the most first. Equal ones keep their order.
void sort_by_games(Json& rows);

/// The mean of the ratings that are known.
struct MeanRating {
    std::uint64_t sum = 0;
    std::uint64_t count = 0;

    void add(std::optional<int> rating);
    void add(MeanRating more) { *this = {sum + more.sum, count + more.count}; }
    std::optional<std::uint64_t> value() const;
};

/// How the games that took one line ended.
struct LineScore {
    Score score;  ///< of one side, which is the same for every game
    std::array<std::uint64_t, 2> wins{};

    void add(const GameFacts& game, games::Side side);
    /// The keys games, white, draws, black and score.
    void write(Json& object) const;
    /// For those keys, after a first column for the key `san`.
    static std::vector<Column> columns(const games::Variant& variant, games::Side side);
};

}  // namespace movetext::stats
