#include "tools/repair/moves/oversights.hpp"

#include <algorithm>

namespace movetext::repair {
namespace {

/// In pawns. Less is often given or left on purpose.
constexpr int least_gain = 2;

int value_on(const games::Diagram& board, games::Cell cell) {
    const char piece = board.cells[static_cast<std::size_t>(cell)];
    return piece == games::Diagram::empty ? 0 : board.layout->kind(piece).value;
}

/// What the move at `number` takes, and by which way. The position is left after it.
games::Trace capture_by(games::Position& position, std::size_t number) {
    const bool takes = (position.play_nth(number) & games::sign::capture) != 0;
    return takes ? position.trace_at(position.steps()) : games::Trace{};
}

}  // namespace

int Oversights::count(games::Position& position, std::size_t first_step) {
    constexpr games::Signs excuses = games::sign::capture | games::sign::check | games::sign::uncounted;
    int found = 0;
    while (position.steps() > first_step) {
        const bool excused = (position.signs_at(position.steps()) & excuses) != 0;
        position.undo();
        if (excused) continue;
        const auto [entry, added] = known_.try_emplace(position.key());
        if (added) entry->second = offers_piece(position);
        found += entry->second ? 1 : 0;
    }
    return found;
}

bool Oversights::offers_piece(games::Position& position) {
    const games::Diagram board = position.diagram();
    const std::size_t moves = position.count_moves();
    budget_.spend(moves);
    for (std::size_t number = 0; number < moves; ++number) {
        const games::Trace trace = capture_by(position, number);
        int gain = 0;
        for (const games::Cell cell : trace.captured) gain += value_on(board, cell);
        if (gain >= least_gain && can_take_on(position, trace.path.back())) gain -= value_on(board, trace.path.front());
        position.undo();
        if (gain >= least_gain) return true;
    }
    return false;
}

bool Oversights::can_take_on(games::Position& position, games::Cell cell) {
    const std::size_t moves = position.count_moves();
    budget_.spend(moves);
    for (std::size_t number = 0; number < moves; ++number) {
        const games::Trace trace = capture_by(position, number);
        position.undo();
        if (std::count(trace.captured.begin(), trace.captured.end(), cell) > 0) return true;
    }
    return false;
}

}  // namespace movetext::repair
