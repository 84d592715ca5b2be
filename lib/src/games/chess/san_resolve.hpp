#pragma once

#include "games/chess/movegen.hpp"
#include "games/chess/san_parse.hpp"
#include "games/rules.hpp"

// A written move is matched by working back from its destination; no list of moves is ever built.
namespace movetext::games::chess {

/// Those of the mover's men of one role, within `origins`, that can legally go to `to`.
[[gnu::always_inline]] inline Bitboard legal_origins(const State& state, Role role, Square to, Bitboard origins) {
    Bitboard legal = 0;
    for (const Square from : Each{aimed_at(state, role, to) & origins}) {
        const bool hindered = ((between(to, from) & state.board.occupied()) != 0) |
                              exposes_king(state, state.turn(), move_between(state, role, from, to, Role::none));
        legal |= only_if(!hindered) & from.bit();
    }
    return legal;
}

/// A move that names its role, and is neither castling nor a pass.
[[gnu::always_inline]] inline Reading<Move> resolve_ordinary(const State& state, const Written& written) {
    const Bitboard origins = legal_origins(state, written.role, written.to, written.origins);
    const bool must_promote = (written.role == Role::pawn) & ((written.to.bit() & end_ranks) != 0);
    if ((origins == 0) | (must_promote != (written.promotion != Role::none))) return {.refusal = Refusal::illegal};
    if (several(origins)) return {.refusal = Refusal::ambiguous};
    return {.claimed = written.claimed,
            .move = move_between(state, written.role, Square::first_of(origins), written.to, written.promotion)};
}

/// Settles what only the board can tell: the role that bare coordinates move, and castling written as a king's move.
Written in_context(const State& state, Written written);

/// Any word, in any dialect.
Reading<Move> resolve_word(const State& state, std::string_view word, int dialect);

}  // namespace movetext::games::chess
