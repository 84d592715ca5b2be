#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

/// White has 36 pawns and no king, and loses with the last man. Pawns also double-step from the first rank.
class Horde final : public Laws {
public:
    Horde() : Laws{{.start_fen = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"}} {}

    bool allows(const State& state, Move move) const override {
        return state.turn() == Side::white || Laws::allows(state, move);
    }

    Signs play(State& state, Move move) const override {
        const Signs made = chess::make_move(state, move);
        // A double step from the first rank cannot be taken en passant.
        if (move.from.rank() == 0) state.passed_files = 0;
        return made | signs_after(state);
    }

    std::optional<Ending> goal(const State& state) const override {
        if (state.board.men(Side::white) != 0) return std::nullopt;
        return Ending{"no-pieces", "the capture of the whole horde", Side::black};
    }

    std::string impossibility(const State& state) const override {
        const Board& board = state.board;
        if (state.has_king(Side::white)) return "White has a king, which the horde never has";
        const Bitboard first_rank = board.men(Side::white) & chess::rank_squares(0);
        for (const std::string& fault : {unless_one_king(state, Side::black),
                                         unless_no_pawns(board.men(Role::pawn) & chess::end_ranks & ~first_rank)}) {
            if (!fault.empty()) return fault;
        }
        return unless_mover_is_safe(state);
    }
};

}  // namespace

SharedLaws horde_laws() {
    return std::make_shared<Horde>();
}

}  // namespace movetext::games::server
