#include "tools/stats/strength/trials.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <tuple>

namespace movetext::stats {
namespace {

using Weights = std::vector<double>;

double score_of(std::size_t outcome, const Weights& weights) {
    return static_cast<double>(outcome) / static_cast<double>(weights.size() - 1);
}

std::pair<double, double> mean_and_deviation(const Weights& weights) {
    const double total = std::reduce(weights.begin(), weights.end());
    double mean = 0;
    double variance = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) mean += weights[i] / total * score_of(i, weights);
    for (std::size_t i = 0; i < weights.size(); ++i)
        variance += weights[i] / total * std::pow(score_of(i, weights) - mean, 2);
    return {mean, std::sqrt(variance)};
}

/// The distribution under which the counts are likeliest, among those that give `values` a mean of 0. Its chances are
/// count / (1 + x * value) for a Lagrange multiplier x, which bisection finds.
Weights likeliest_with_mean_zero(const Weights& counts, const Weights& values) {
    constexpr int halvings = 100;
    double low = -1 / std::ranges::max(values);
    double high = -1 / std::ranges::min(values);
    Weights chances = counts;
    for (int step = 0; step < halvings && low < high; ++step) {
        const double x = (low + high) / 2;
        for (std::size_t i = 0; i < counts.size(); ++i) chances[i] = counts[i] / (1 + x * values[i]);
        (std::inner_product(chances.begin(), chances.end(), values.begin(), 0.0) > 0 ? low : high) = x;
    }
    return chances;
}

}  // namespace

std::optional<double> elo_of(double score) {
    return score > 0 && score < 1 ? std::optional{-400 * std::log10(1 / score - 1)} : std::nullopt;
}

Trials::Trials(std::span<const std::uint64_t> counts)
    : counts_{counts.begin(), counts.end()}, count_{std::reduce(counts_.begin(), counts_.end())} {
    if (count_ > 0) std::tie(mean_, deviation_) = mean_and_deviation(counts_);
}

double Trials::standard_error() const {
    return deviation_ / std::sqrt(count_);
}

double Trials::elo_per_deviation() const {
    const double games = static_cast<double>(counts_.size() - 1) / 2;
    return 800 / std::numbers::ln10 / std::sqrt(games);
}

double Trials::normalized_elo() const {
    return (mean_ - 0.5) / deviation_ * elo_per_deviation();
}

double Trials::log_likelihood_ratio(double elo0, double elo1) const {
    return best_log_likelihood(elo1) - best_log_likelihood(elo0);
}

/// The condition on mean and deviation is not linear, so it is made linear at the last answer until that settles.
double Trials::best_log_likelihood(double normalized_elo) const {
    constexpr double unseen = 1e-3;  // an outcome that has not occurred must stay possible
    constexpr int refinements = 50;
    const double lead = normalized_elo / elo_per_deviation();
    Weights counts = counts_;
    std::ranges::replace(counts, 0.0, unseen);
    Weights chances(counts.size(), 1);
    for (int step = 0; step < refinements; ++step) {
        const auto [mean, deviation] = mean_and_deviation(chances);
        Weights values;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const double score = score_of(i, counts);
            values.push_back(score - 0.5 - lead * deviation * (1 + std::pow((score - mean) / deviation, 2)) / 2);
        }
        chances = likeliest_with_mean_zero(counts, values);
    }
    const double total = std::reduce(chances.begin(), chances.end());
    double sum = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) sum += counts[i] * std::log(chances[i] / total);
    return sum;
}

}  // namespace movetext::stats
