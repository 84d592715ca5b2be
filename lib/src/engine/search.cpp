#include "engine/search.hpp"

#include <algorithm>

#include "engine/failure.hpp"

namespace movetext::engine {

bool Search::take(Info info) {
    const bool further = info.depth > depth_ || info.nodes > nodes_;
    depth_ = std::max(depth_, info.depth);
    nodes_ = std::max(nodes_, info.nodes);
    if (info.rank <= 1) {
        if (info.score) (info.bound ? bound_ : exact_) = info.score;
        if (!info.line.empty()) (info.score && !info.bound ? exact_line_ : latest_line_) = std::move(info.line);
    }
    if (info.rank == 2 && info.score && !info.bound) second_ = info.score;
    const auto within = [](std::int64_t reached, std::int64_t limit) { return limit == 0 || reached <= limit; };
    return further && limits_.movetime == 0 && within(depth_, limits_.depth) && within(nodes_, limits_.nodes);
}

Opinion Search::conclude(const BestMove& best) const {
    if (best.move.empty()) throw Failure{"found no move, although there is one"};
    // A bound comes from an iteration that was cut short, and may be far from the truth.
    const std::optional<Score> score = exact_ ? exact_ : bound_;
    if (!score) throw Failure{"gave a move but no score"};
    // "mate 0" is said of the side that is mated, and has no sign to show that.
    Opinion opinion{*score == Score{true, 0} ? Score{true, -1} : *score, {best.move}, second_};
    for (const auto* line : {&latest_line_, &exact_line_}) {
        if (!line->empty() && line->front() == best.move) opinion.line = *line;
    }
    return opinion;
}

}  // namespace movetext::engine
