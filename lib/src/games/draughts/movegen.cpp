#include "games/draughts/movegen.hpp"
#include "games/draughts/jump_sets.hpp"

namespace movetext::games::draughts {
namespace {

template <class Word, int... Axes>
class CaptureSearch : JumpSets<Word, Axes...> {
    using Sets = JumpSets<Word, Axes...>;
    using Sets::Sets, Sets::prey_of_men, Sets::facts, Sets::enemy, Sets::kings, Sets::empty, Sets::far_rank,
        Sets::men_directions;

public:
    static CaptureFinder finder() {
        return {
            [](const Board& board, const MoveFacts& rules, const State& state) -> Bits {
                return CaptureSearch{board, rules, state}.capturers();
            },
            [](const Board& board, const MoveFacts& rules, const State& state, Bits pieces, const RouteVisitor& visit) {
                CaptureSearch{board, rules, state}.each_route(static_cast<Word>(pieces), visit);
            }};
    }

private:
    static constexpr std::array axes{Axes...};

    /// A piece in mid-capture.
    struct Hunter {
        Word at;
        Word taken;
        Word empty;
        bool king;
    };

    void each_route(Word pieces, const RouteVisitor& visit) const {
        Route route;
        for (; pieces != 0; pieces &= pieces - 1) {
            const Word piece = pieces & -pieces;
            const bool king = (piece & kings) != 0;
            route.move.from = lowest(piece);
            go_on({.at = piece, .taken = 0, .empty = empty | piece, .king = king}, ~0U, route, visit);
        }
    }

    static Word shift(Word set, Direction direction) {
        const int step = axes[direction / 2];
        return direction % 2 == 0 ? set << step : set >> step;
    }

    bool flies(const Hunter& hunter) const { return hunter.king && facts.kings != Kings::short_range; }

    /// The square of the first piece that the hunter meets in one direction.
    Word ahead(const Hunter& hunter, Direction direction) const {
        Word square = shift(hunter.at, direction);
        while (flies(hunter) && (square & hunter.empty) != 0) square = shift(square, direction);
        return square;
    }

    /// Follows every further jump; false if there is none.
    bool go_on(const Hunter& hunter, Directions allowed, Route& route, const RouteVisitor& visit) const {
        const Word prey = (hunter.king ? enemy : prey_of_men()) & ~hunter.taken;
        Directions open = 0;
#pragma GCC unroll 8
        for (Direction direction = 0; direction < 2 * axes.size(); ++direction) {
            open |= unsigned{(shift(ahead(hunter, direction) & prey, direction) & hunter.empty) != 0} << direction;
        }
        open &= hunter.king ? allowed : allowed & men_directions;
        for (Directions left = open; left != 0; left &= left - 1) jump(hunter, std::countr_zero(left), route, visit);
        return open != 0;
    }

    void jump(Hunter hunter, Direction direction, Route& route, const RouteVisitor& visit) const {
        const Word taken = ahead(hunter, direction);
        const Word behind = shift(taken, direction);
        const Word free = hunter.king && facts.kings == Kings::flying ? hunter.empty : behind;
        hunter.taken |= taken;
        if (facts.removes_at_once) hunter.empty |= taken;
        if (facts.crowns_in_passing && (behind & far_rank) != 0) hunter.king = true;

        Jump& last = route.jumps[route.length++];
        last = {lowest(taken), nowhere, static_cast<std::uint8_t>(direction)};
        Directions allowed = facts.turns_back ? ~0U : ~(1U << (direction ^ 1U));
        bool goes_on = false;
        for (hunter.at = behind; (hunter.at & free) != 0; hunter.at = shift(hunter.at, direction)) {
            last.landing = lowest(hunter.at);
            goes_on |= go_on(hunter, allowed, route, visit);
            allowed &= ~(1U << direction);  // going straight on is the same capture from every landing square
        }
        for (Word end = behind; !goes_on && (end & free) != 0; end = shift(end, direction)) {
            route.move.to = last.landing = lowest(end);
            route.move.taken = hunter.taken;
            route.move.crowns = (kings >> route.move.from & 1U) == 0 && (hunter.king || (end & far_rank) != 0);
            visit(route);
        }
        --route.length;
    }
};

}  // namespace

CaptureFinder capture_finder(const Board& board) {
    constexpr int up = Board::stride;
    constexpr int up_left = up / 2;
    constexpr int up_right = up_left + 1;
    if (board.step(0) == up) return CaptureSearch<Bits, up, 1>::finder();
    if (board.directions() > Board::plain_directions) {
        return CaptureSearch<std::uint64_t, up_left, up_right, up, 1>::finder();
    }
    return board.narrow() ? CaptureSearch<std::uint64_t, up_left, up_right>::finder()
                          : CaptureSearch<Bits, up_left, up_right>::finder();
}

}  // namespace movetext::games::draughts
