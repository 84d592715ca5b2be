#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "games/draughts/board.hpp"
#include "games/draughts/facts.hpp"
#include "games/draughts/state.hpp"

namespace movetext::games::draughts {

/// No board has more squares on which a piece can be taken.
inline constexpr int most_jumps = 64;

struct Jump {
    Square victim;
    Square landing;  ///< right behind the victim, if the next jump goes on in the same direction
    std::uint8_t direction;
};

/// One route of a complete capture.
struct Route {
    Move move;
    int length = 0;
    std::array<Jump, most_jumps> jumps;  ///< only the first `length` are set
};

/// How well a route meets one rule of precedence; more is better.
inline unsigned merit(Priority priority, const State& state, const Route& route) {
    switch (priority) {
        case Priority::most_pieces: return route.length;
        // A king is worth a little less than two men.
        case Priority::most_value: return 100 * route.length + 99 * count(route.move.taken & state.kings);
        case Priority::by_king: return has(state.kings, route.move.from) ? 1 : 0;
        case Priority::most_kings: return count(route.move.taken & state.kings);
        case Priority::earliest_king: break;
    }
    unsigned order = 0;
    for (int i = 0; i < route.length; ++i) order = order * 2 + (has(state.kings, route.jumps[i].victim) ? 1 : 0);
    return order;
}

/// Only the routes of the highest standing are legal.
inline std::uint64_t standing(const MoveFacts& facts, const State& state, const Route& route) {
    std::uint64_t total = 0;
    for (const Priority priority : facts.precedence) total = total << 16 | merit(priority, state, route);
    return total;
}

using RouteVisitor = std::function<void(const Route&)>;

/// Finds the captures of the side to move, whatever their precedence.
struct CaptureFinder {
    /// The pieces that can capture.
    Bits (*capturers)(const Board& board, const MoveFacts& facts, const State& state);
    /// Visits every route of the given pieces.
    void (*each_route)(const Board& board, const MoveFacts& facts, const State& state, Bits pieces,
                       const RouteVisitor& visit);
};

/// The search that is compiled for this kind of board.
CaptureFinder capture_finder(const Board& board);

}  // namespace movetext::games::draughts
