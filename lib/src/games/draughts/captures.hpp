#pragma once

#include <array>
#include <cstdint>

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

/// Finds the captures of the side to move, whatever their precedence. `Word` is Bits, or NarrowBits if the board fits.
template <class Word>
class CaptureSearch {
public:
    CaptureSearch(const Board& board, const MoveFacts& facts, const State& state)
        : board_{board},
          facts_{facts},
          own_{static_cast<Word>(state.own())},
          enemy_{static_cast<Word>(state.enemy())},
          kings_{static_cast<Word>(state.kings)},
          empty_{static_cast<Word>(board.all()) & ~(own_ | enemy_)},
          far_rank_{static_cast<Word>(board.far_rank(state.turn))},
          men_directions_{facts.men_capture_backwards ? ~0U : board.onward(state.turn)} {}

    /// The pieces that can capture, found for the whole board at once.
    Word capturers() const {
        Word found = 0;
        for (Direction up = 0; up < board_.directions(); up += 2) {
            const int step = board_.step(up);
            const Word upwards = (men_directions_ >> up & 1U) != 0 ? (prey_of_men() & empty_ >> step) >> step : 0;
            const Word downwards = (men_directions_ >> up & 2U) != 0 ? (prey_of_men() & empty_ << step) << step : 0;
            found |= upwards | downwards;
        }
        found &= own_ & ~kings_;
        return (own_ & kings_) == 0 ? found : found | capturing_kings();
    }

    /// Calls `visit` with every route of the given pieces.
    template <class Visit>
    void each_route(Word pieces, Visit&& visit) const {
        Route route;
        for (; pieces != 0; pieces &= pieces - 1) {
            const Word piece = pieces & -pieces;
            const bool king = (piece & kings_) != 0;
            route.move.from = lowest(piece);
            go_on({.at = piece, .taken = 0, .empty = empty_ | piece, .king = king}, ~0U, route, visit);
        }
    }

private:
    /// A piece in mid-capture.
    struct Hunter {
        Word at;
        Word taken;
        Word empty;
        bool king;
    };

    Word prey_of_men() const { return facts_.men_capture_kings ? enemy_ : enemy_ & ~kings_; }

    Word capturing_kings() const {
        Word found = 0;
        for (Direction up = 0; up < board_.directions(); up += 2) {
            const int step = board_.step(up);
            Word below = (enemy_ & empty_ >> step) >> step;
            Word above = (enemy_ & empty_ << step) << step;
            // Spread back from each victim over empty squares, doubling the distance each time.
            Word open_below = empty_;
            Word open_above = empty_;
            for (int reach = step; facts_.kings != Kings::short_range && reach < 8 * int{sizeof(Word)}; reach *= 2) {
                below |= (below & open_below) >> reach;
                above |= (above & open_above) << reach;
                open_below &= open_below << reach;
                open_above &= open_above >> reach;
            }
            found |= below | above;
        }
        return found & own_ & kings_;
    }

    /// The piece that the hunter can jump in one direction, if any.
    Word victim(const Hunter& hunter, Direction direction) const {
        Word ahead = board_.shift(hunter.at, direction);
        if (hunter.king && facts_.kings != Kings::short_range) {
            while ((ahead & hunter.empty) != 0) ahead = board_.shift(ahead, direction);
        }
        const Word prey = (hunter.king ? enemy_ : prey_of_men()) & ~hunter.taken;
        return ahead & prey & board_.shift(hunter.empty, direction ^ 1U);
    }

    /// Follows every further jump; false if there is none.
    template <class Visit>
    bool go_on(const Hunter& hunter, Directions allowed, Route& route, Visit& visit) const {
        Directions open = 0;
        for (Direction up = 0; up < board_.directions(); up += 2) {
            open |= (unsigned{victim(hunter, up) != 0} | unsigned{victim(hunter, up | 1U) != 0} << 1) << up;
        }
        open &= hunter.king ? allowed : allowed & men_directions_;
        for (Directions left = open; left != 0; left &= left - 1) jump(hunter, std::countr_zero(left), route, visit);
        return open != 0;
    }

    template <class Visit>
    void jump(Hunter hunter, Direction direction, Route& route, Visit& visit) const {
        const Word taken = victim(hunter, direction);
        const Word behind = board_.shift(taken, direction);
        const Word free = hunter.king && facts_.kings == Kings::flying ? hunter.empty : behind;
        hunter.taken |= taken;
        if (facts_.removes_at_once) hunter.empty |= taken;
        if (facts_.crowns_in_passing && (behind & far_rank_) != 0) hunter.king = true;

        Jump& last = route.jumps[route.length++];
        last = {lowest(taken), nowhere, static_cast<std::uint8_t>(direction)};
        Directions allowed = facts_.turns_back ? ~0U : ~(1U << (direction ^ 1U));
        bool goes_on = false;
        for (hunter.at = behind; (hunter.at & free) != 0; hunter.at = board_.shift(hunter.at, direction)) {
            last.landing = lowest(hunter.at);
            goes_on |= go_on(hunter, allowed, route, visit);
            allowed &= ~(1U << direction);  // going straight on is the same capture from every landing square
        }
        for (Word end = behind; !goes_on && (end & free) != 0; end = board_.shift(end, direction)) {
            route.move.to = last.landing = lowest(end);
            route.move.taken = hunter.taken;
            route.move.crowns = (kings_ >> route.move.from & 1U) == 0 && (hunter.king || (end & far_rank_) != 0);
            visit(route);
        }
        --route.length;
    }

    const Board& board_;
    const MoveFacts& facts_;
    Word own_;
    Word enemy_;
    Word kings_;
    Word empty_;
    Word far_rank_;
    Directions men_directions_;
};

}  // namespace movetext::games::draughts
