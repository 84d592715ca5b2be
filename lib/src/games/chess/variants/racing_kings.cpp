#include "games/chess/variants/variants.hpp"
#include "games/chess/wording.hpp"

namespace movetext::games::server {
namespace {

/// No move may give check, and the first king on the last rank wins. Black, who started later, may still draw level.
class RacingKings final : public Laws {
public:
    RacingKings() : Laws{{.start_fen = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1", .castling = false}} {}

    bool allows(const State& state, Move move) const override {
        return Laws::allows(state, move) && !played(state, move).in_check();
    }

    std::string objection(const State& state, Move move) const override {
        if (!Laws::allows(state, move)) return Laws::objection(state, move);
        const chess::State after = played(state, move);
        return "no move may give check, and the enemy king would be attacked by " +
               chess::name_men(after.board, after.board.checkers(after.turn()));
    }

    Signs play(State& state, Move move) const override {
        const Signs made = chess::make_move(state, move);
        return made | draw_sign(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        const Bitboard arrived = state.board.men(Role::king) & finish;
        if (arrived == 0) return std::nullopt;
        if (chess::several(arrived)) return Ending{"race-drawn", "the arrival of both kings"};
        const Side leader = state.board.side_at(Square::first_of(arrived));
        if (leader == Side::white && state.turn() == Side::black && can_arrive(state)) return std::nullopt;
        return Ending{"race-won", "a king's arrival on the last rank", leader};
    }

    std::string impossibility(const State& state) const override {
        const std::string fault = Laws::impossibility(state);
        return fault.empty() && state.in_check() ? "a king is in check, which this game never allows" : fault;
    }

private:
    static constexpr Bitboard finish = chess::rank_squares(7);

    static chess::State played(chess::State state, Move move) {
        chess::make_move(state, move);
        return state;
    }

    bool can_arrive(const State& state) const {
        const Square king = state.board.king(state.turn());
        for (const Square to : Each{chess::destinations(state, Role::king, king) & finish}) {
            if (allows(state, {king, to, Role::king})) return true;
        }
        return false;
    }
};

}  // namespace

SharedLaws racing_kings_laws() {
    return std::make_shared<RacingKings>();
}

}  // namespace movetext::games::server
