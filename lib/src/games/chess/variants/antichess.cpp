#include "games/chess/variants/variants.hpp"
#include "games/refusals.hpp"

namespace movetext::games::chess {
namespace {

/// Capturing is compulsory, the king is an ordinary man, and whoever has no men or no move wins.
class Antichess : public Rules {
public:
    explicit Antichess(bool shuffled, bool castling = false)
        : Rules{shuffled, {.castling = castling, .promotes_to_king = true, .royal_king = false, .has_goal = true}} {}

    Played short_cut(const State& before, std::string_view word, Step<State, Move>& next) const override {
        PlainMove plain;
        // A right to castle may go with a king, which is left to play().
        if (before.castling != 0 || !match_plain_san(before, before.turn(), word, plain) ||
            (!plain.captures && can_capture(before)))
            return left_to_the_rules;
        make_plain(before, before.turn(), plain, next);
        return {.claimed = plain.claimed,
                .made = static_cast<Signs>(signs_of(plain, false) | goal_draw_sign(next.state)),
                .code = pack(plain.move)};
    }

    Bitboard checkers(const State& /*state*/, Side /*side*/) const override { return 0; }
    bool allows(const State& state, Move move) const override { return is_capture(state, move) || !can_capture(state); }
    std::string objection(const State& /*state*/, Move /*move*/) const override { return refusal::capture_due; }
    bool allows_castling(const State& state, Move /*castling*/) const override { return !can_capture(state); }

    Signs play(State& state, Move move) const override {
        const Signs made = make_move(state, move);
        return made | goal_draw_sign(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.men(state.turn()) != 0) return std::nullopt;
        return Ending{"no-pieces", "the loss of a side's last man", state.turn()};
    }
    Ending stalemate(const State& state) const override { return {"stalemate", "stalemate", state.turn()}; }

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
    static bool can_capture(const State& state) {
        const Board& board = state.board;
        const Side us = state.turn();
        const Bitboard pawns = board.men(us, Role::pawn);
        const Bitboard ahead = us == Side::white ? pawns << 8 : pawns >> 8;
        const Bitboard pawn_targets = (ahead & ~file_squares(0)) >> 1 | (ahead & ~file_squares(7)) << 1;
        Bitboard targets = 0;
        for (const Role role : {Role::knight, Role::king}) {
            for (const Square from : Each{board.men(us, role)}) targets |= reach(role, from);
        }
        for (const Square from : Each{board.men(us, Role::bishop) | board.men(us, Role::queen)}) {
            targets |= bishop_attacks(from, board.occupied());
        }
        for (const Square from : Each{board.men(us, Role::rook) | board.men(us, Role::queen)}) {
            targets |= rook_attacks(from, board.occupied());
        }
        return (((targets | pawn_targets) & board.men(~us)) | (pawn_targets & state.en_passant())) != 0;
    }
};

/// As on FICS, where stalemate is won by the side with fewer men.
class Suicide final : public Antichess {
public:
    using Antichess::Antichess;

    Ending stalemate(const State& state) const override {
        const int surplus = std::popcount(state.board.men(Side::white)) - std::popcount(state.board.men(Side::black));
        if (surplus == 0) return {"stalemate", "stalemate"};
        return {"stalemate", "stalemate", surplus < 0 ? Side::white : Side::black};
    }
};

/// As on ICC, with castling for a side whose only king is the one that it started with.
class Giveaway final : public Antichess {
public:
    explicit Giveaway(bool shuffled) : Antichess{shuffled, true} {}

    Signs play(State& state, Move move) const override {
        const Signs made = Antichess::play(state, move);
        for (const Side side : {Side::white, Side::black}) {
            if (!std::has_single_bit(state.board.men(side, Role::king))) state.castling &= ~state.board.men(side);
        }
        return made;
    }
};

}  // namespace

SharedRules antichess_rules(bool shuffled) {
    return std::make_shared<Antichess>(shuffled);
}

SharedRules suicide_rules(bool shuffled) {
    return std::make_shared<Suicide>(shuffled);
}

SharedRules giveaway_rules(bool shuffled) {
    return std::make_shared<Giveaway>(shuffled);
}

}  // namespace movetext::games::chess
