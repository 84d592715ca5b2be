#pragma once

#include <algorithm>

#include "games/draughts/board.hpp"

namespace movetext::games::draughts {

/// The first jumps of the side to move, for all its pieces at once. `Word` holds a set of squares, and `Axes` are
/// Board::step of the even directions. As constants they halve the time.
template <class Word, int... Axes>
struct JumpSets {
    JumpSets(const Board& board, const MoveFacts& rules, const State& state)
        : facts{rules},
          own{static_cast<Word>(state.own())},
          enemy{static_cast<Word>(state.enemy())},
          kings{static_cast<Word>(state.kings)},
          empty{static_cast<Word>(board.all()) & ~(own | enemy)},
          far_rank{static_cast<Word>(board.far_rank(state.turn))},
          men_directions{rules.men_capture_backwards ? ~0U : board.onward(state.turn)} {}

    Word prey_of_men() const { return facts.men_capture_kings ? enemy : enemy & ~kings; }

    /// The squares from which a man could capture.
    Word men_posts() const {
        return by_direction([&](int step) { return (prey_of_men() & empty >> step) >> step; },
                            [&](int step) { return (prey_of_men() & empty << step) << step; });
    }

    /// Where these men land after one jump.
    Word landings(Word men) const {
        return empty & by_direction([&](int step) { return (prey_of_men() & men << step) << step; },
                                    [&](int step) { return (prey_of_men() & men >> step) >> step; });
    }

    [[gnu::always_inline]] Word capturing_kings() const {
        return (own & kings) == 0 ? 0 : own & kings & (king_posts<Axes>() | ...);
    }
    Word capturers() const { return (men_posts() & own & ~kings) | capturing_kings(); }

    const MoveFacts& facts;
    Word own;
    Word enemy;
    Word kings;
    Word empty;
    Word far_rank;
    Directions men_directions;

private:
    /// Joins the sets that `up` and `down` give for each axis, in the directions in which a man may capture.
    template <class Up, class Down>
    Word by_direction(Up up, Down down) const {
        Word found = 0;
        Directions directions = men_directions;
        ((found |= (up(Axes) & -Word{(directions & 1U) != 0}) | (down(Axes) & -Word{(directions & 2U) != 0}),
          directions >>= 2),
         ...);
        return found;
    }

    /// The squares from which a king could capture along one axis.
    template <int Step>
    Word king_posts() const {
        Word below = (enemy & empty >> Step) >> Step;
        Word above = (enemy & empty << Step) << Step;
        if (facts.kings == Kings::short_range) return below | above;
        // Spread back from each victim over empty squares, doubling the distance each time.
        constexpr int farthest = std::min(8 * Step, 63);
        Word open_below = empty;
        Word open_above = empty;
#pragma GCC unroll 4
        for (int reach = Step; reach <= farthest; reach *= 2) {
            below |= (below & open_below) >> reach;
            above |= (above & open_above) << reach;
            open_below &= open_below << reach;
            open_above &= open_above >> reach;
        }
        return below | above;
    }
};

}  // namespace movetext::games::draughts
