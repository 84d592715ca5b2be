
#include "games/chess/variants/variants.hpp"
#include "games/notation/refusals.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::chess {
namespace {

/// A capture blows up the captor and all but pawns round it. Blowing up the enemy king wins, even out of check.
class Atomic final : public Rules {
public:
    explicit Atomic(bool shuffled) : Rules{shuffled, {.royal_king = false, .has_goal = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        return before.turn() == Side::white ? play_plain(before, Side::white, word, next)
                                            : play_plain(before, Side::black, word, next);
    }

    Bitboard checkers(const State& state, Side side) const override {
        if (!state.board.has_king(side) || !state.board.has_king(~side)) return 0;
        return threats(state.board, state.board.king(side), side, state.board.occupied());
    }

    bool allows(const State& state, Move move) const override {
        const Side us = state.turn();
        if (is_capture(state, move) || !several(state.board.men(Role::king))) return is_safe(played(state, move), us);
        const Bitboard king = move.role == Role::king ? move.to.bit() : state.board.men(us, Role::king);
        return (reach(Role::king, state.board.king(~us)) & king) != 0 || checkers_after(state, move) == 0;
    }

    std::string objection(const State& state, Move move) const override {
        const Side us = state.turn();
        const State after = played(state, move);
        if (after.board.has_king(us))
            return refusal::would_be_in_check(checkers(state, us) != 0, name_men(after.board, checkers(after, us)));
        if (move.role == Role::king) return "a king cannot capture, as he would blow himself up";
        return refusal::own_king_blown_up(colour_name(us), move.to.name());
    }

    bool allows_castling(const State& state, Move castling) const override {
        const Bitboard others = state.board.occupied() ^ castling.from.bit();
        for (const Square square : Each{castling.from.bit() | between(castling.from, castling.castled_king())}) {
            if (threats(state.board, square, state.turn(), others) != 0) return false;
        }
        return is_safe(played(state, castling), state.turn());
    }

    Signs play(State& state, Move move) const override {
        const Signs made = make_explosive_move(state, move);
        return made | finish(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.has_king(state.turn())) return std::nullopt;
        return Ending{"explosion", "the explosion of a king", ~state.turn()};
    }

    /// One piece below a queen cannot mate a bare king, who has nothing beside him to blow up.
    bool insufficient_material(const State& state) const override {
        const Board& board = state.board;
        return (board.men(Role::pawn) | board.men(Role::queen)) == 0 && std::popcount(board.occupied()) <= 3;
    }

    std::string impossibility(const State& state) const override {
        return state.board.has_king(state.turn()) ? Rules::impossibility(state) : unless_one_king(state, ~state.turn());
    }

private:
    [[gnu::always_inline]] Played play_plain(const State& before, Side us, std::string_view word,
                                             Step<State, Move>& next) const {
        PlainMove plain;
        if (!before.board.has_king(us) || !match_plain_san(before, us, word, plain)) return left_to_the_rules;
        // Without a blast, and with the kings apart before and after, a move is just as in chess.
        const Bitboard near_enemy_king = reach(Role::king, before.board.king(~us));
        const Bitboard king_steps =
            before.board.men(us, Role::king) | (only_if(plain.move.role == Role::king) & plain.move.to.bit());
        if (!plain.captures && (near_enemy_king & king_steps) == 0) {
            Played played = play_orthodox(before, us, plain, next);
            played.made |= goal_draw_sign(next.state);
            return played;
        }
        make_plain(before, us, plain, next);
        if (plain.captures) explode(next.state, plain.move.to);
        if (!is_safe(next.state, us)) return left_to_the_rules;
        return {.claimed = plain.claimed,
                .made = static_cast<Signs>(signs_of(plain, false) | finish(next.state)),
                .code = pack(plain.move)};
    }

    /// A king is safe next to the other king, who would be blown up with him.
    static Bitboard threats(const Board& board, Square king, Side side, Bitboard blockers) {
        const bool touching = (reach(Role::king, king) & board.men(~side, Role::king)) != 0;
        return touching ? 0 : board.attackers(king, ~side, blockers);
    }

    bool is_safe(const State& state, Side side) const {
        return state.board.has_king(side) && checkers(state, side) == 0;
    }

    Signs finish(State& after) const {
        const bool check = checkers(after, after.turn()) != 0;
        after.known_unchecked = !check;
        return goal_draw_sign(after) | (check ? sign::check : 0);
    }

    static void explode(State& state, Square centre) {
        state.board.clear(centre.bit() | (reach(Role::king, centre) & ~state.board.men(Role::pawn)));
        state.castling &= state.board.men(Role::rook);
        for (const Side side : {Side::white, Side::black}) {
            if (!state.board.has_king(side)) state.castling &= ~state.board.men(side);
        }
    }

    static Signs make_explosive_move(State& state, Move move) {
        const Signs made = make_move(state, move);
        if ((made & sign::capture) != 0) explode(state, move.to);
        return made;
    }

    static State played(State state, Move move) {
        make_explosive_move(state, move);
        return state;
    }
};

}  // namespace

std::unique_ptr<Position> start_atomic(const Variant& variant) {
    return make_position<Atomic>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess
