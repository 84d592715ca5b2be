#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/chess/fen.hpp"
#include "games/chess/variants/state.hpp"

namespace movetext::games::server {

struct Features {
    std::string_view start_fen = chess::start_fen;
    bool castling = true;
    bool drops = false;
    bool counts_checks = false;
    bool promotes_to_king = false;
};

/// The laws of chess, at the points where a variant may differ. Each variant overrides a few.
class Laws {
public:
    explicit Laws(Features differences = {}) : features{differences} {}
    virtual ~Laws() = default;

    /// The men that give check to `side`.
    virtual Bitboard checkers(const State& state, Side side) const;
    /// Whether a move or drop that the men in between permit is legal. Never asked about castling.
    virtual bool allows(const State& state, Move move) const;
    /// Why allows() says no.
    virtual std::string objection(const State& state, Move move) const;
    /// For a right that remains, with nothing in the way.
    virtual bool allows_castling(const State& state, Move castling) const;
    virtual Signs play(State& state, Move move) const;

    /// An ending of the variant's own, which leaves no legal move.
    virtual std::optional<Ending> goal(const State& state) const;
    /// The ending when the side to move is not in check and cannot move.
    virtual Ending stalemate(const State& state) const;
    /// Whether neither side has the men to win.
    virtual bool insufficient_material(const State& state) const;
    /// Why a set-up position cannot be played from; empty if it can.
    virtual std::string impossibility(const State& state) const;

    const Features features;

protected:
    static std::string unless_one_king(const State& state, Side side);
    static std::string unless_no_pawns(Bitboard misplaced_pawns);
    std::string unless_mover_is_safe(const State& state) const;
    /// Whether an automatic draw is worth a look after a move.
    static Signs draw_sign(const State& state);
    /// That, and whether the move gave check.
    Signs signs_after(const State& state) const;
};

}  // namespace movetext::games::server
