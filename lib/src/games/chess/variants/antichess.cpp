#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

/// Capturing is compulsory, the king is an ordinary man, and whoever has no men or no move wins.
class Antichess : public Laws {
public:
    explicit Antichess(bool castling = false) : Laws{{.castling = castling, .promotes_to_king = true}} {}

    Bitboard checkers(const State& /*state*/, Side /*side*/) const override { return 0; }
    bool allows(const State& state, Move move) const override { return is_capture(state, move) || !can_capture(state); }
    std::string objection(const State& /*state*/, Move /*move*/) const override { return "capturing is compulsory"; }
    bool allows_castling(const State& state, Move /*castling*/) const override { return !can_capture(state); }

    Signs play(State& state, Move move) const override {
        const Signs made = chess::make_move(state, move);
        return made | signs_after(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.men(state.turn()) != 0) return std::nullopt;
        return Ending{"no-pieces", "the loss of a side's last man", state.turn()};
    }
    Ending stalemate(const State& state) const override { return {"stalemate", "stalemate", state.turn()}; }

    /// Bishops that can never meet.
    bool insufficient_material(const State& state) const override {
        const Board& board = state.board;
        const Bitboard on_dark = board.occupied() & chess::dark_squares;
        return board.occupied() == board.men(Role::bishop) &&
               (on_dark == board.men(Side::white) || on_dark == board.men(Side::black));
    }

    std::string impossibility(const State& state) const override {
        if (state.board.men(~state.turn()) == 0) return "the side that has just moved has no men";
        return unless_no_pawns(state.board.men(Role::pawn) & chess::end_ranks);
    }

private:
    static bool can_capture(const State& state) {
        const Board& board = state.board;
        const Side us = state.turn();
        const Bitboard pawns = board.men(us, Role::pawn);
        const Bitboard ahead = us == Side::white ? pawns << 8 : pawns >> 8;
        const Bitboard pawn_targets = (ahead & ~chess::file_squares(0)) >> 1 | (ahead & ~chess::file_squares(7)) << 1;
        Bitboard targets = 0;
        for (const Role role : {Role::knight, Role::king}) {
            for (const Square from : Each{board.men(us, role)}) targets |= chess::reach(role, from);
        }
        for (const Square from : Each{board.men(us, Role::bishop) | board.men(us, Role::queen)}) {
            targets |= chess::bishop_attacks(from, board.occupied());
        }
        for (const Square from : Each{board.men(us, Role::rook) | board.men(us, Role::queen)}) {
            targets |= chess::rook_attacks(from, board.occupied());
        }
        return (((targets | pawn_targets) & board.men(~us)) | (pawn_targets & state.en_passant())) != 0;
    }
};

/// As on FICS, where stalemate is won by the side with fewer men.
class Suicide final : public Antichess {
public:
    Ending stalemate(const State& state) const override {
        const int surplus = std::popcount(state.board.men(Side::white)) - std::popcount(state.board.men(Side::black));
        if (surplus == 0) return {"stalemate", "stalemate"};
        return {"stalemate", "stalemate", surplus < 0 ? Side::white : Side::black};
    }
};

/// As on ICC, with castling for a side whose only king is the one that it started with.
class Giveaway final : public Antichess {
public:
    Giveaway() : Antichess{true} {}

    Signs play(State& state, Move move) const override {
        const Signs made = Antichess::play(state, move);
        for (const Side side : {Side::white, Side::black}) {
            if (!std::has_single_bit(state.board.men(side, Role::king))) state.castling &= ~state.board.men(side);
        }
        return made;
    }
};

}  // namespace

SharedLaws antichess_laws() {
    return std::make_shared<Antichess>();
}

SharedLaws suicide_laws() {
    return std::make_shared<Suicide>();
}

SharedLaws giveaway_laws() {
    return std::make_shared<Giveaway>();
}

}  // namespace movetext::games::server
