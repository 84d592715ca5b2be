#include "games/draughts/movegen.hpp"

#include <algorithm>

namespace movetext::games::draughts {
namespace {

/// `Word` holds a set of squares, and `Axes` are Board::step of the even directions. As constants they halve the time.
template <class Word, int... Axes>
class CaptureSearch {
public:
    static CaptureFinder finder() {
        return {
            [](const Board& board, const MoveFacts& facts, const State& state) -> Bits {
                return CaptureSearch{board, facts, state}.capturers();
            },
            [](const Board& board, const MoveFacts& facts, const State& state, Bits pieces, const RouteVisitor& visit) {
                CaptureSearch{board, facts, state}.each_route(static_cast<Word>(pieces), visit);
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

    CaptureSearch(const Board& board, const MoveFacts& facts, const State& state)
        : facts_{facts},
          own_{static_cast<Word>(state.own())},
          enemy_{static_cast<Word>(state.enemy())},
          kings_{static_cast<Word>(state.kings)},
          empty_{static_cast<Word>(board.all()) & ~(own_ | enemy_)},
          far_rank_{static_cast<Word>(board.far_rank(state.turn))},
          men_directions_{facts.men_capture_backwards ? ~0U : board.onward(state.turn)} {}

    Word capturers() const {
        Word found = 0;
        Directions directions = men_directions_;
        const auto add_axis = [&](int step) {
            found |= ((prey_of_men() & empty_ >> step) >> step) & every_bit_if(directions & 1U);
            found |= ((prey_of_men() & empty_ << step) << step) & every_bit_if(directions & 2U);
            directions >>= 2;
        };
        (add_axis(Axes), ...);
        found &= own_ & ~kings_;
        return (own_ & kings_) == 0 ? found : found | (own_ & kings_ & (king_posts<Axes>() | ...));
    }

    void each_route(Word pieces, const RouteVisitor& visit) const {
        Route route;
        for (; pieces != 0; pieces &= pieces - 1) {
            const Word piece = pieces & -pieces;
            const bool king = (piece & kings_) != 0;
            route.move.from = lowest(piece);
            go_on({.at = piece, .taken = 0, .empty = empty_ | piece, .king = king}, ~0U, route, visit);
        }
    }

    static Word every_bit_if(bool condition) { return -Word{condition}; }

    static Word shift(Word set, Direction direction) {
        const int step = axes[direction / 2];
        return direction % 2 == 0 ? set << step : set >> step;
    }

    Word prey_of_men() const { return facts_.men_capture_kings ? enemy_ : enemy_ & ~kings_; }
    bool flies(const Hunter& hunter) const { return hunter.king && facts_.kings != Kings::short_range; }

    /// The squares from which a king could capture along one axis.
    template <int Step>
    Word king_posts() const {
        Word below = (enemy_ & empty_ >> Step) >> Step;
        Word above = (enemy_ & empty_ << Step) << Step;
        if (facts_.kings == Kings::short_range) return below | above;
        // Spread back from each victim over empty squares, doubling the distance each time.
        constexpr int farthest = std::min(8 * Step, 63);
        Word open_below = empty_;
        Word open_above = empty_;
#pragma GCC unroll 4
        for (int reach = Step; reach <= farthest; reach *= 2) {
            below |= (below & open_below) >> reach;
            above |= (above & open_above) << reach;
            open_below &= open_below << reach;
            open_above &= open_above >> reach;
        }
        return below | above;
    }

    /// The square of the first piece that the hunter meets in one direction.
    Word ahead(const Hunter& hunter, Direction direction) const {
        Word square = shift(hunter.at, direction);
        while (flies(hunter) && (square & hunter.empty) != 0) square = shift(square, direction);
        return square;
    }

    /// Follows every further jump; false if there is none.
    bool go_on(const Hunter& hunter, Directions allowed, Route& route, const RouteVisitor& visit) const {
        const Word prey = (hunter.king ? enemy_ : prey_of_men()) & ~hunter.taken;
        Directions open = 0;
#pragma GCC unroll 8
        for (Direction direction = 0; direction < 2 * axes.size(); ++direction) {
            open |= unsigned{(shift(ahead(hunter, direction) & prey, direction) & hunter.empty) != 0} << direction;
        }
        open &= hunter.king ? allowed : allowed & men_directions_;
        for (Directions left = open; left != 0; left &= left - 1) jump(hunter, std::countr_zero(left), route, visit);
        return open != 0;
    }

    void jump(Hunter hunter, Direction direction, Route& route, const RouteVisitor& visit) const {
        const Word taken = ahead(hunter, direction);
        const Word behind = shift(taken, direction);
        const Word free = hunter.king && facts_.kings == Kings::flying ? hunter.empty : behind;
        hunter.taken |= taken;
        if (facts_.removes_at_once) hunter.empty |= taken;
        if (facts_.crowns_in_passing && (behind & far_rank_) != 0) hunter.king = true;

        Jump& last = route.jumps[route.length++];
        last = {lowest(taken), nowhere, static_cast<std::uint8_t>(direction)};
        Directions allowed = facts_.turns_back ? ~0U : ~(1U << (direction ^ 1U));
        bool goes_on = false;
        for (hunter.at = behind; (hunter.at & free) != 0; hunter.at = shift(hunter.at, direction)) {
            last.landing = lowest(hunter.at);
            goes_on |= go_on(hunter, allowed, route, visit);
            allowed &= ~(1U << direction);  // going straight on is the same capture from every landing square
        }
        for (Word end = behind; !goes_on && (end & free) != 0; end = shift(end, direction)) {
            route.move.to = last.landing = lowest(end);
            route.move.taken = hunter.taken;
            route.move.crowns = (kings_ >> route.move.from & 1U) == 0 && (hunter.king || (end & far_rank_) != 0);
            visit(route);
        }
        --route.length;
    }

    const MoveFacts& facts_;
    Word own_;
    Word enemy_;
    Word kings_;
    Word empty_;
    Word far_rank_;
    Directions men_directions_;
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
