#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

/// No move may give check, and the first king on the last rank wins. Black, who started later, may still draw level.
class RacingKings final : public Rules {
public:
    explicit RacingKings(bool shuffled)
        : Rules{shuffled,
                {.start_fen = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1", .castling = false, .has_goal = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        Played made = goal(before) ? left_to_the_rules : play_orthodox_san(before, word, next);
        made.made |= goal_draw_sign(next.state);
        return (made.made & sign::check) != 0 ? left_to_the_rules : made;
    }

    bool allows(const State& state, Move move) const override {
        return Rules::allows(state, move) && !played(state, move).in_check();
    }

    std::string objection(const State& state, Move move) const override {
        if (!Rules::allows(state, move)) return Rules::objection(state, move);
        const State after = played(state, move);
        return "no move may give check, and the enemy king would be attacked by " +
               name_men(after.board, after.board.checkers(after.turn()));
    }

    Signs play(State& state, Move move) const override {
        const Signs made = make_move(state, move);
        return made | goal_draw_sign(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        const Bitboard arrived = state.board.men(Role::king) & finish;
        if (arrived == 0) return std::nullopt;
        if (several(arrived)) return Ending{"race-drawn", "the arrival of both kings"};
        const Side leader = state.board.side_at(Square::first_of(arrived));
        if (leader == Side::white && state.turn() == Side::black && can_arrive(state)) return std::nullopt;
        return Ending{"race-won", "a king's arrival on the last rank", leader};
    }

    std::string impossibility(const State& state) const override {
        const std::string fault = Rules::impossibility(state);
        return fault.empty() && !state.irregular && state.in_check()
                   ? "a king is in check, which this game never allows"
                   : fault;
    }

private:
    static constexpr Bitboard finish = rank_squares(7);

    static State played(State state, Move move) {
        make_move(state, move);
        return state;
    }

    bool can_arrive(const State& state) const {
        if (!state.board.has_king(state.turn())) return false;
        const Square king = state.board.king(state.turn());
        for (const Square to : Each{destinations(state, Role::king, king) & finish}) {
            if (allows(state, {king, to, Role::king})) return true;
        }
        return false;
    }
};

}  // namespace

std::unique_ptr<Position> start_racing_kings(const Variant& variant) {
    return make_position<RacingKings>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess
