#include "games/chess/rules.hpp"
#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

/// The third check wins; a double check counts once.
class ThreeCheck final : public Laws {
public:
    ThreeCheck() : Laws{{.counts_checks = true}} {}

    Signs play(State& state, Move move) const override {
        const Side mover = state.turn();
        const Signs made = chess::Rules::play(state, move);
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

SharedLaws three_check_laws() {
    return std::make_shared<ThreeCheck>();
}

}  // namespace movetext::games::server
