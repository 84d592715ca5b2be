#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace movetext::stats {

/// Half the width of a 95% interval, in standard errors.
inline constexpr double errors_in_95_percent = 1.959964;

/// The difference in rating at which this score, from 0 to 1, is expected. Nothing where it is infinite.
std::optional<double> elo_of(double score);

/// The independent trials of a match: its games, or its pairs of games.
class Trials {
public:
    /// How many trials gave the first player 0, ½, 1, … points: three counts for games, and five for pairs.
    explicit Trials(std::span<const std::uint64_t> counts);

    double count() const { return count_; }
    /// From 0 to 1. The rest need a trial at least.
    double mean() const { return mean_; }
    double standard_error() const;
    /// The lead in standard deviations of one game, on the scale of Elo. The trials must not be all alike.
    double normalized_elo() const;
    /// The log-likelihood ratio of two hypotheses on the normalized Elo, by the generalized test that fishtest uses.
    double log_likelihood_ratio(double elo0, double elo1) const;

private:
    /// Normalized Elo to a lead of one standard deviation of a trial.
    double elo_per_deviation() const;
    double best_log_likelihood(double normalized_elo) const;

    std::vector<double> counts_;
    double count_ = 0;
    double mean_ = 0;
    double deviation_ = 0;
};

}  // namespace movetext::stats
