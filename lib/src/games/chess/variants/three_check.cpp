#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

/// The third check wins; a double check counts once.
class ThreeCheck final : public Rules {
public:
    explicit ThreeCheck(bool shuffled) : Rules{shuffled, {.counts_checks = true, .has_goal = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        const Played played = goal(before) ? left_to_the_rules : play_orthodox_san(before, word, next);
        next.state.checks_needed = before.checks_needed;
        next.state.checks_needed[index(before.turn())] -= (played.made & sign::check) != 0 ? 1 : 0;
        return played;
    }

    Signs play(State& state, Move move) const override {
        const Side mover = state.turn();
        const Signs made = Rules::play(state, move);
        state.checks_needed[index(mover)] -= (made & sign::check) != 0 ? 1 : 0;
        return made;
    }

    std::optional<Ending> goal(const State& state) const override {
        for (const Side side : {Side::white, Side::black}) {
            if (state.checks_needed[index(side)] == 0) return Ending{"three-checks", "the third check", side};
        }
        return std::nullopt;
    }

    bool insufficient_material(const State& state) const override {
        return state.board.occupied() == state.board.men(Role::king);
    }
};

}  // namespace

std::unique_ptr<Position> start_three_check(const Variant& variant) {
    return make_position<ThreeCheck>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess
