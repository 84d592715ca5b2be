#include <fmt/core.h>

#include "games/chess/variants/variants.hpp"
#include "games/chess/wording.hpp"

namespace movetext::games::server {
namespace {

/// A capture blows up the captor and all but pawns round it. Blowing up the enemy king wins, even out of check.
class Atomic final : public Laws {
public:
    Bitboard checkers(const State& state, Side side) const override {
        if (!state.has_king(side) || !state.has_king(~side)) return 0;
        return threats(state.board, state.board.king(side), side, state.board.occupied());
    }

    bool allows(const State& state, Move move) const override {
        const State after = played(state, move);
        return after.has_king(state.turn()) && checkers(after, state.turn()) == 0;
    }

    std::string objection(const State& state, Move move) const override {
        const Side us = state.turn();
        const State after = played(state, move);
        if (after.has_king(us)) {
            return fmt::format("the king would {} in check from {}", checkers(state, us) != 0 ? "still be" : "be",
                               chess::name_men(after.board, checkers(after, us)));
        }
        if (move.role == Role::king) return "a king cannot capture, as he would blow himself up";
        return fmt::format("the explosion on {} would destroy {}'s own king", move.to.name(), colour_name(us));
    }

    bool allows_castling(const State& state, Move castling) const override {
        const Bitboard others = state.board.occupied() ^ castling.from.bit();
        for (const Square square : Each{castling.from.bit() | chess::between(castling.from, castling.castled_king())}) {
            if (threats(state.board, square, state.turn(), others) != 0) return false;
        }
        return allows(state, castling);
    }

    Signs play(State& state, Move move) const override {
        const Signs made = make_explosive_move(state, move);
        return made | signs_after(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.has_king(state.turn())) return std::nullopt;
        return Ending{"explosion", "the explosion of a king", ~state.turn()};
    }

    /// One piece below a queen cannot mate a bare king, who has nothing beside him to blow up.
    bool insufficient_material(const State& state) const override {
        const Board& board = state.board;
        return (board.men(Role::pawn) | board.men(Role::queen)) == 0 && std::popcount(board.occupied()) <= 3;
    }

    std::string impossibility(const State& state) const override {
        return state.has_king(state.turn()) ? Laws::impossibility(state) : unless_one_king(state, ~state.turn());
    }

private:
    /// A king is safe next to the other king, who would be blown up with him.
    static Bitboard threats(const Board& board, Square king, Side side, Bitboard blockers) {
        const bool touching = (chess::reach(Role::king, king) & board.men(~side, Role::king)) != 0;
        return touching ? 0 : board.attackers(king, ~side, blockers);
    }

    static Signs make_explosive_move(State& state, Move move) {
        const Signs made = chess::make_move(state, move);
        if ((made & sign::capture) == 0) return made;
        state.board.clear(move.to.bit() | (chess::reach(Role::king, move.to) & ~state.board.men(Role::pawn)));
        state.castling &= state.board.men(Role::rook);
        if (!state.has_king(state.turn())) state.castling &= ~state.board.men(state.turn());
        return made;
    }

    static State played(State state, Move move) {
        make_explosive_move(state, move);
        return state;
    }
};

}  // namespace

SharedLaws atomic_laws() {
    return std::make_shared<Atomic>();
}

}  // namespace movetext::games::server
