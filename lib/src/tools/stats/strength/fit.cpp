#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

#include "tools/stats/strength/pool.hpp"
#include "tools/stats/strength/trials.hpp"

// Strengths are in natural units here: the odds of one player against another are e to the power of their difference.
namespace movetext::stats {
namespace {

using Vector = std::vector<double>;

double dot(const double* a, const double* b, std::size_t size) {
    return std::transform_reduce(a, a + size, b, 0.0);
}

/// The slope and the curvature of the log-likelihood at some strengths. The curvature is a matrix with a weight for
/// each two players who have met, and the sums of those on its diagonal.
struct Likelihood {
    const std::vector<HeadToHead>& results;
    Vector surplus;  ///< each player's points above those expected
    Vector weights;
    Vector diagonal;
    /// How much the results scatter, compared with games that cannot be drawn. One such game is added to both sides,
    /// so that a few draws do not pass for certainty.
    double scatter = 1;

    Likelihood(const Group& group, const Vector& strengths)
        : results{group.results}, surplus(strengths.size()), diagonal(strengths.size()) {
        double seen = 0.25;
        double expected = 0.25;
        weights.reserve(results.size());
        for (const HeadToHead& result : results) {
            const double chance = 1 / (1 + std::exp(strengths[result.second] - strengths[result.first]));
            const double weight = weights.emplace_back(result.games() * chance * (1 - chance));
            const double above = result.points() - result.games() * chance;
            surplus[result.first] += above;
            surplus[result.second] -= above;
            diagonal[result.first] += weight;
            diagonal[result.second] += weight;
            seen += result.wins + result.draws / 4.0 - chance * (result.points() + above);
            expected += weight;
        }
        scatter = seen / expected;
    }

    Vector curvature_times(const Vector& vector) const {
        Vector product(vector.size());
        for (std::size_t i = 0; i < results.size(); ++i) {
            const double flow = weights[i] * (vector[results[i].first] - vector[results[i].second]);
            product[results[i].first] += flow;
            product[results[i].second] -= flow;
        }
        return product;
    }

    /// Newton's step, by conjugate gradients with the diagonal as preconditioner.
    Vector step() const {
        constexpr double enough = 1e-6;  // of the squared residual
        const std::size_t size = surplus.size();
        Vector solution(size);
        Vector residual = surplus;
        Vector direction(size);
        Vector scaled(size);
        double first = 0;
        double last = 1;
        for (std::size_t round = 0; round <= size; ++round) {
            std::ranges::transform(residual, diagonal, scaled.begin(), std::divides{});
            const double now = dot(residual.data(), scaled.data(), size);
            if (round == 0) first = now;
            if (now <= enough * first || now < 1e-18) break;
            for (std::size_t i = 0; i < size; ++i) direction[i] = scaled[i] + now / last * direction[i];
            const Vector bent = curvature_times(direction);
            const double length = now / dot(direction.data(), bent.data(), size);
            for (std::size_t i = 0; i < size; ++i) {
                solution[i] += length * direction[i];
                residual[i] -= length * bent[i];
            }
            last = now;
        }
        return solution;
    }
};

Vector likeliest_strengths(const Group& group) {
    constexpr int most_steps = 200;
    constexpr double longest_step = 2;  // between two players who have met; further, Newton's method may overshoot
    constexpr double settled = 1e-4;
    Vector strengths(group.players.size());
    for (int count = 0; count < most_steps; ++count) {
        const Vector step = Likelihood{group, strengths}.step();
        double length = 0;
        for (const HeadToHead& result : group.results)
            length = std::max(length, std::abs(step[result.first] - step[result.second]));
        for (std::size_t i = 0; i < step.size(); ++i) strengths[i] += step[i] / std::max(length / longest_step, 1.0);
        if (length < settled) break;
    }
    return strengths;
}

/// The variance of each strength less the mean that `origin` weighs. Adding the outer product of `origin` to the
/// curvature makes it invertible, and adds just 1 to each entry of the inverse, which a Cholesky factor then gives.
Vector variances(const Likelihood& likelihood, const Vector& origin) {
    const std::size_t size = origin.size();
    std::vector<Vector> rows(size);  // the lower triangle
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j <= i; ++j)
            rows[i].push_back(origin[i] * origin[j] + (i == j ? likelihood.diagonal[i] : 0));
    }
    for (std::size_t i = 0; i < likelihood.results.size(); ++i) {
        const auto [column, row] = std::minmax(likelihood.results[i].first, likelihood.results[i].second);
        rows[row][column] -= likelihood.weights[i];
    }
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            const double rest = rows[i][j] - dot(rows[i].data(), rows[j].data(), j);
            rows[i][j] = i == j ? std::sqrt(rest) : rest / rows[j][j];
        }
    }
    Vector all;
    Vector column(size);  // of the factor's inverse
    for (std::size_t j = 0; j < size; ++j) {
        for (std::size_t i = j; i < size; ++i)
            column[i] = ((i == j ? 1 : 0) - dot(&rows[i][j], &column[j], i - j)) / rows[i][i];
        all.push_back(std::max(dot(&column[j], &column[j], size - j) - 1, 0.0) * likelihood.scatter);
    }
    return all;
}

}  // namespace

std::vector<Rating> rate(const Group& group, std::optional<std::size_t> anchor) {
    constexpr double elo_per_unit = 400 / std::numbers::ln10;
    const std::size_t size = group.players.size();
    const Vector strengths = likeliest_strengths(group);
    Vector origin(size, anchor ? 0 : 1 / static_cast<double>(size));
    if (anchor) origin[*anchor] = 1;
    const double zero = dot(origin.data(), strengths.data(), size);
    const Vector squares = size <= most_players_with_errors ? variances({group, strengths}, origin) : Vector{};
    std::vector<Rating> ratings(size);
    for (std::size_t i = 0; i < size; ++i) {
        ratings[i].elo = (strengths[i] - zero) * elo_per_unit;
        if (!squares.empty()) ratings[i].error = errors_in_95_percent * std::sqrt(squares[i]) * elo_per_unit;
    }
    return ratings;
}

}  // namespace movetext::stats
