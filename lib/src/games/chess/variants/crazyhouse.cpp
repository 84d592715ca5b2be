#include "games/chess/rules.hpp"
#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

/// A captured man joins the captor's hand, as a pawn if it was promoted, and may be dropped instead of a move.
class Crazyhouse final : public Laws {
public:
    Crazyhouse() : Laws{{.drops = true}} {}

    Signs play(State& state, Move move) const override {
        if (is_drop(move)) {
            --state.in_hand(state.turn(), move.role);
        } else if (is_capture(state, move)) {
            const Square victim = move.victim();
            ++state.in_hand(state.turn(),
                            (state.promoted & victim.bit()) != 0 ? Role::pawn : state.board.role_at(victim));
        }
        if (move.kind == Move::Kind::ordinary) {
            const bool promoted = move.promotion != Role::none || (state.promoted & move.from.bit()) != 0;
            state.promoted &= ~(move.from.bit() | move.to.bit());
            state.promoted |= chess::only_if(promoted) & move.to.bit();
        }
        return chess::Rules::play(state, move);
    }
};

}  // namespace

SharedLaws crazyhouse_laws() {
    return std::make_shared<Crazyhouse>();
}

}  // namespace movetext::games::server
