#include "tools/annotate/chances.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace movetext::annotate {
namespace {

/// For accuracy and loss, no advantage is greater than ten pawns, not even a mate.
int capped(Score score) {
    constexpr int ceiling = 1000;
    if (score.mate) return score.value > 0 ? ceiling : -ceiling;
    return std::clamp(score.value, -ceiling, ceiling);
}

/// A mate that is missed or allowed matters less when one side is far ahead anyway.
Fault fault_by_margin(int centipawns) {
    if (centipawns >= 1000) return Fault::inaccuracy;
    return centipawns > 700 ? Fault::mistake : Fault::blunder;
}

std::optional<Fault> judge_mate(Score before, Score after) {
    const bool had_mate = before.mate && before.value > 0;
    const bool gets_mated = after.mate && after.value < 0;
    if (had_mate && gets_mated) return Fault::blunder;
    if (had_mate && !after.mate) return fault_by_margin(after.value);
    if (!before.mate && gets_mated) return fault_by_margin(-before.value);
    return std::nullopt;
}

double standard_deviation(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return std::sqrt(squares / count);
}

/// A move weighs more where the chances were changing, in a window of positions that ends with its own.
std::vector<double> move_weights(std::span<const ScoredMove> moves) {
    std::vector<double> chances{win_percent(capped(moves.front().before))};
    for (const ScoredMove& move : moves) chances.push_back(win_percent(capped(move.after)));
    const std::size_t window = std::clamp<std::size_t>(moves.size() / 10, 2, 8);
    std::vector<double> weights;
    for (std::size_t end = 2; end <= chances.size(); ++end) {
        const double spread = standard_deviation(std::span{chances}.subspan(std::max(end, window) - window, window));
        weights.push_back(std::clamp(spread, 0.5, 12.0));
    }
    return weights;
}

}  // namespace

double move_accuracy(double before, double after) {
    constexpr double allowance = 1;  // for the engine's own errors
    if (after >= before) return 100;
    return std::clamp(103.1668 * std::exp(-0.04354 * (before - after)) - 3.1669 + allowance, 0.0, 100.0);
}

std::optional<Fault> judge(const ScoredMove& move) {
    const Score before = seen_by(move.side, move.before);
    const Score after = seen_by(move.side, move.after);
    if (before.mate || after.mate) return judge_mate(before, after);
    return fault_by_loss(win_percent(before.value) - win_percent(after.value));
}

std::optional<Fault> fault_by_loss(double lost) {
    if (lost >= 15) return Fault::blunder;
    if (lost >= 10) return Fault::mistake;
    return lost >= 5 ? std::optional{Fault::inaccuracy} : std::nullopt;
}

std::optional<Performance> performance(std::span<const ScoredMove> moves, games::Side side) {
    const auto is_own = [&](const ScoredMove& move) { return move.side == side; };
    const auto count = static_cast<double>(std::count_if(moves.begin(), moves.end(), is_own));
    if (count == 0) return std::nullopt;
    const std::vector<double> weights = move_weights(moves);
    double weight = 0;
    double weighted = 0;
    double reciprocals = 0;
    double loss = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (!is_own(moves[i])) continue;
        const int before = capped(seen_by(side, moves[i].before));
        const int after = capped(seen_by(side, moves[i].after));
        const double accuracy = move_accuracy(win_percent(before), win_percent(after));
        weight += weights[i];
        weighted += accuracy * weights[i];
        reciprocals += 1 / std::max(accuracy, 1.0);
        loss += std::max(before - after, 0);
    }
    // Halfway between the weighted mean and the harmonic mean, which a single blunder pulls far down.
    return Performance{.accuracy = static_cast<int>(std::lround((weighted / weight + count / reciprocals) / 2)),
                       .average_loss = static_cast<int>(std::lround(loss / count))};
}

}  // namespace movetext::annotate
