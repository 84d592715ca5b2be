#include "games/fairy/movegen.hpp"

#include <cstdlib>

namespace movetext::games::fairy {
namespace {

/// How many of `leap` make `way`; 0 if no number does.
int count_leaps(Offset way, Offset leap) {
    if (way.files * leap.ranks != way.ranks * leap.files) return 0;
    const int distance = leap.files != 0 ? way.files : way.ranks;
    const int stride = leap.files != 0 ? leap.files : leap.ranks;
    if ((distance < 0) != (stride < 0)) return 0;
    if (stride == 1 || stride == -1) return distance * stride;
    return distance % stride == 0 ? distance / stride : 0;
}

/// One man's attempt to go along one route.
class RouteWalk {
public:
    RouteWalk(const Rulebook& book, const State& state, const Route& route, Square from, Square to, int leaps)
        : book_{book},
          state_{state},
          route_{route},
          from_{from},
          to_{to},
          leaps_{leaps},
          side_{side_of(state.board[from])},
          attempt_{.move = {.from = from, .to = to}} {}

    Attempt go() {
        if (!route_.origins.has(from_)) {
            stop(leaps_ <= route_.range ? Obstacle::not_from_here : Obstacle::out_of_reach);
        } else if ((route_.hops ? hop() : ride()) && (!route_.lame || legs_are_free()) && land()) {
            if (route_.prey.indirect() != 0 && attempt_.move.kind != Move::Kind::shot) take_from_afar();
        }
        return attempt_;
    }

private:
    bool stop(Obstacle obstacle, Square culprit = nowhere) {
        attempt_.obstacle = obstacle;
        attempt_.culprit = culprit;
        return false;
    }

    Square after(int leaps) const { return (route_.leap * leaps).from(from_); }
    bool is_empty(Square square) const { return state_.board[square] == no_man; }
    bool is_prey(Square square, Types prey) const {
        const Man man = state_.board[square];
        return man != no_man && side_of(man) != side_ && book_.is_one_of(prey & ~route_.spared[leaps_], man);
    }
    void take(Square square, Types prey) {
        if (is_prey(square, prey)) attempt_.move.removed.add(square);
    }

    bool ride() {
        // The square behind a victim is within range whenever the victim is.
        if (leaps_ > route_.range + 1 ||
            (leaps_ > route_.range && !is_prey(after(route_.range), route_.prey.leap | route_.prey.locust))) {
            return stop(Obstacle::out_of_reach);
        }
        for (int leap = 1; leap < leaps_; ++leap) {
            const Square square = after(leap);
            if (is_empty(square)) continue;
            const bool as_locust = leap == leaps_ - 1 && attempt_.move.removed.empty();
            const Types prey = route_.prey.leap | (as_locust ? route_.prey.locust : 0);
            if (!is_prey(square, prey) || !is_empty(after(leap + 1))) return stop(Obstacle::blocked, square);
            attempt_.move.removed.add(square);
        }
        return true;
    }

    bool hop() {
        int hurdle = 0;
        for (int leap = 1; leap < leaps_; ++leap) {
            if (is_empty(after(leap))) continue;
            if (hurdle != 0) return stop(Obstacle::blocked, after(leap));
            hurdle = leap;
        }
        if (hurdle == 0) return stop(Obstacle::no_hurdle);
        return leaps_ - hurdle <= route_.range || stop(Obstacle::no_hurdle, after(hurdle));
    }

    bool legs_are_free() {
        for (int leap = 0; leap < leaps_; ++leap) {
            const SquareSet in_the_way = squares_passed(after(leap), after(leap + 1)) & state_.occupied();
            if (!in_the_way.empty()) return stop(Obstacle::leg_blocked, in_the_way.first());
        }
        return true;
    }

    bool land() {
        Move& move = attempt_.move;
        if (!is_empty(to_)) {
            if (side_of(state_.board[to_]) == side_) return stop(Obstacle::own_man, to_);
            if (!book_.is_one_of(route_.prey.displacement, state_.board[to_])) return stop(Obstacle::cannot_take, to_);
            move.removed.add(to_);
            if (route_.shoots) move.kind = Move::Kind::shot;
            return true;
        }
        if (route_.en_passant && side_ == state_.turn && state_.passed.has(to_)) {
            move.removed.add(state_.passer);
            if (route_.shoots) move.kind = Move::Kind::shot;
            return true;
        }
        if (route_.initial) move.kind = Move::Kind::double_step;
        return route_.moves || !move.removed.empty() || stop(Obstacle::nothing_to_take);
    }

    void take_from_afar() {
        const Prey& prey = route_.prey;
        if (prey.withdrawal != 0) take(shifted(from_, -route_.leap), prey.withdrawal);
        if (prey.approach != 0) take(shifted(to_, route_.leap), prey.approach);
        if (prey.custody != 0) {
            for (const Offset step : orthogonals) {
                const Square anvil = shifted(to_, step * 2);
                if (anvil != from_ && state_.men_of(side_).has(anvil)) take(step.from(to_), prey.custody);
            }
        }
        const Square king = state_.king(side_);
        if (prey.coordination != 0 && king != nowhere && king != from_) {
            take(square_at(file_of(to_), rank_of(king)), prey.coordination);
            take(square_at(file_of(king), rank_of(to_)), prey.coordination);
        }
    }

    const Rulebook& book_;
    const State& state_;
    const Route& route_;
    Square from_;
    Square to_;
    int leaps_;
    Side side_;
    Attempt attempt_;
};

}  // namespace

Attempt attempt_move(const Rulebook& book, const State& state, Square from, Square to) {
    const Piece& piece = book.piece(state.board[from]);
    const Offset way = Offset::between(from, to);
    Attempt closest{.obstacle = Obstacle::out_of_reach};
    for (const Route& route : piece.routes) {
        const int leaps = count_leaps(way, route.leap);
        if (leaps == 0) continue;
        const Attempt attempt = RouteWalk{book, state, route, from, to, leaps}.go();
        if (attempt.obstacle > closest.obstacle) closest = attempt;
        if (attempt.possible()) break;
    }
    if (closest.obstacle == Obstacle::out_of_reach) return closest;
    if (!piece.region.has(to)) return {.obstacle = Obstacle::confined};
    const Square frozen_by = freezer(book, state, from);
    return frozen_by == nowhere ? closest : Attempt{.obstacle = Obstacle::frozen, .culprit = frozen_by};
}

Square freezer(const Rulebook& book, const State& state, Square square) {
    if (book.immobilizers == 0) return nowhere;
    const Man man = state.board[square];
    for (const Square enemy : book.neighbours(square) & state.men_of(~side_of(man))) {
        if (book.is_one_of(book.piece(state.board[enemy]).freezes, man)) return enemy;
    }
    return nowhere;
}

SquareSet squares_passed(Square from, Square to) {
    SquareSet passed;
    while (from != to) {
        const Offset way = Offset::between(from, to);
        const int wider = std::abs(way.files) - std::abs(way.ranks);
        const Offset step{wider < 0 ? 0 : (way.files > 0 ? 1 : -1), wider > 0 ? 0 : (way.ranks > 0 ? 1 : -1)};
        from = step.from(from);
        if (from != to) passed.add(from);
    }
    return passed;
}

}  // namespace movetext::games::fairy
