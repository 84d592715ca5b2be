#include "games/chess/variants/variants.hpp"
#include "games/notation/refusals.hpp"

namespace movetext::games::chess {
namespace {

enum class Server : std::uint8_t {
    lichess,
    fics,  ///< suicide: stalemate is won by the side with fewer men
    icc,   ///< giveaway: a side may castle if its only king is the one that it started with
};

/// Capturing is compulsory, the king is an ordinary man, and whoever has no men or no move wins.
class Antichess final : public Rules {
public:
    Antichess(bool shuffled, Server server)
        : Rules{shuffled,
                {.castling = server == Server::icc, .promotes_to_king = true, .royal_king = false, .has_goal = true}},
          server_{server} {}

    [[gnu::always_inline]] Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const {
        return before.turn() == Side::white ? play_plain(before, Side::white, word, next)
                                            : play_plain(before, Side::black, word, next);
    }

    Bitboard checkers(const State& /*state*/, Side /*side*/) const override { return 0; }
    bool allows(const State& state, Move move) const override { return is_capture(state, move) || !can_capture(state); }
    std::string objection(const State& /*state*/, Move /*move*/) const override { return refusal::capture_due; }
    bool allows_castling(const State& state, Move /*castling*/) const override { return !can_capture(state); }

    Signs play(State& state, Move move) const override {
        const Signs made = make_move(state, move);
        for (const Side side : {Side::white, Side::black}) {
            if (!std::has_single_bit(state.board.men(side, Role::king))) state.castling &= ~state.board.men(side);
        }
        return made | goal_draw_sign(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.men(state.turn()) != 0) return std::nullopt;
        return Ending{"no-pieces", "the loss of a side's last man", state.turn()};
    }
    Ending stalemate(const State& state) const override {
        if (server_ != Server::fics) return {"stalemate", "stalemate", state.turn()};
        const int surplus = std::popcount(state.board.men(Side::white)) - std::popcount(state.board.men(Side::black));
        if (surplus == 0) return {"stalemate", "stalemate"};
        return {"stalemate", "stalemate", surplus < 0 ? Side::white : Side::black};
    }

    /// Bishops that can never meet.
    bool insufficient_material(const State& state) const override {
        const Board& board = state.board;
        const Bitboard on_dark = board.occupied() & dark_squares;
        return board.occupied() == board.men(Role::bishop) &&
               (on_dark == board.men(Side::white) || on_dark == board.men(Side::black));
    }

    std::string impossibility(const State& state) const override {
        if (state.board.men(~state.turn()) == 0) return "the side that has just moved has no men";
        return unless_no_pawns(state.board.men(Role::pawn) & end_ranks);
    }

private:
    [[gnu::always_inline]] static Played play_plain(const State& before, Side us, std::string_view word,
                                                    Step<State, Move>& next) {
        PlainMove plain;
        // A right to castle may go with a king, which is left to play().
        if (before.castling != 0 || !match_plain_san(before, us, word, plain)) return left_to_the_rules;
        make_plain(before, us, plain, next);
        const Played played{.claimed = plain.claimed,
                            .made = static_cast<Signs>(signs_of(plain, false) | goal_draw_sign(next.state)),
                            .code = pack(plain.move)};
        return !plain.captures && can_capture(before) ? left_to_the_rules : played;
    }

    static bool can_capture(const State& state) {
        const Board& board = state.board;
        const Side us = state.turn();
        const Bitboard pawns = board.men(us, Role::pawn);
        const Bitboard ahead = us == Side::white ? pawns << 8 : pawns >> 8;
        const Bitboard pawn_targets = (ahead & ~file_squares(0)) >> 1 | (ahead & ~file_squares(7)) << 1;
        const Bitboard prey = board.men(~us);
        Bitboard targets = pawn_targets & (prey | state.en_passant());
        for (const Square from : Each{board.men(us, Role::knight)}) targets |= reach(Role::knight, from) & prey;
        for (const Square from : Each{board.men(us, Role::king)}) targets |= reach(Role::king, from) & prey;
        for (const Square from : Each{board.men(us) & (board.men(Role::bishop) | board.men(Role::queen))})
            targets |= bishop_attacks(from, board.occupied()) & prey;
        for (const Square from : Each{board.men(us) & (board.men(Role::rook) | board.men(Role::queen))})
            targets |= rook_attacks(from, board.occupied()) & prey;
        return targets != 0;
    }

    Server server_;
};

}  // namespace

std::unique_ptr<Position> start_antichess(const Variant& variant) {
    return make_position<Antichess>(variant, variant.shuffled, Server::lichess);
}

std::unique_ptr<Position> start_suicide(const Variant& variant) {
    return make_position<Antichess>(variant, variant.shuffled, Server::fics);
}

std::unique_ptr<Position> start_giveaway(const Variant& variant) {
    return make_position<Antichess>(variant, variant.shuffled, Server::icc);
}

}  // namespace movetext::games::chess
