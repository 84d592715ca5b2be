#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

/// White has 36 pawns and no king, and loses with the last man. Pawns also double-step from the first rank.
class Horde final : public Rules {
public:
    explicit Horde(bool shuffled)
        : Rules{shuffled,
                {.start_fen = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
                 .has_goal = true}} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        PlainMove plain;
        bool check = false;
        if (before.turn() == Side::white) {
            if (!match_plain_san(before, Side::white, word, plain)) return left_to_the_rules;
            check = gives_check(before.board, Side::white, plain.move);
            make_plain(before, Side::white, plain, next);
        } else {
            if (goal(before) || !match_plain_san(before, Side::black, word, plain) ||
                exposes_king(before, Side::black, plain.move))
                return left_to_the_rules;
            make_plain(before, Side::black, plain, next);
        }
        const Signs made = signs_of(plain, false) | finish(next.state, plain.move, check);
        return {.claimed = plain.claimed, .made = made, .code = pack(plain.move)};
    }

    Signs play(State& state, Move move) const override {
        const Signs made = make_move(state, move);
        return made | finish(state, move, state.in_check());
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.men(Side::white) != 0) return std::nullopt;
        return Ending{"no-pieces", "the capture of the whole horde", Side::black};
    }

    std::string impossibility(const State& state) const override {
        const Board& board = state.board;
        if (state.board.has_king(Side::white)) return "White has a king, which the horde never has";
        const Bitboard first_rank = board.men(Side::white) & rank_squares(0);
        for (const std::string& fault :
             {unless_one_king(state, Side::black), unless_no_pawns(board.men(Role::pawn) & end_ranks & ~first_rank)}) {
            if (!fault.empty()) return fault;
        }
        return unless_mover_is_safe(state);
    }

private:
    static Signs finish(State& after, Move move, bool check) {
        // A double step from the first rank cannot be taken en passant.
        after.passed_files &= only_if(move.from.rank() != 0);
        after.known_unchecked = !check;
        return goal_draw_sign(after) | (check ? sign::check : 0);
    }
};

}  // namespace

std::unique_ptr<Position> start_horde(const Variant& variant) {
    return make_position<Horde>(variant, variant.shuffled);
}

}  // namespace movetext::games::chess
