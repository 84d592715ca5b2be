#pragma once

#include <optional>
#include <span>

#include "engine/messages.hpp"
#include "games/board/side.hpp"
#include "query/fields/readings.hpp"

// Judging moves by the formulas of lichess: https://lichess.org/page/accuracy.
namespace movetext::annotate {

using engine::Score;
using query::win_percent;

enum class Fault : std::uint8_t { inaccuracy, mistake, blunder };

/// A move, with White's score before and after it.
struct ScoredMove {
    games::Side side = games::Side::white;
    Score before;
    Score after;
};

/// From 0 to 100, for a move that took its player's win_percent() from `before` to `after`.
double move_accuracy(double before, double after);

/// For a move that lost so many points of win_percent().
std::optional<Fault> fault_by_loss(double lost);

std::optional<Fault> judge(const ScoredMove& move);

struct Performance {
    int accuracy = 0;      ///< in percent
    int average_loss = 0;  ///< in centipawns
};

/// `moves` are the whole game's. Nothing for a side that made none of them.
std::optional<Performance> performance(std::span<const ScoredMove> moves, games::Side side);

/// Turns a score for White into one for `side`, and back.
inline Score seen_by(games::Side side, Score score) {
    return side == games::Side::white ? score : -score;
}

}  // namespace movetext::annotate
