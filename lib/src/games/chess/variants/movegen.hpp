#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/chess/san_parse.hpp"
#include "games/chess/variants/variant_rules.hpp"
#include "games/rules.hpp"

// Which moves a variant's laws allow. Nothing here asks whether its goal has been reached.
namespace movetext::games::server {

/// As chess::aimed_at, and also a horde's pawns on the first rank.
[[gnu::always_inline]] inline Bitboard aimed_men(const State& state, Role role, Square to) {
    const Bitboard rear_pawns = state.board.men(state.turn(), Role::pawn) & chess::rank_squares(0);
    const Bitboard behind = (to.bit() & ~state.board.occupied()) >> 8;
    return chess::aimed_at(state, role, to) |
           (chess::only_if(role == Role::pawn) & rear_pawns & (behind | behind >> 8));
}

/// Those of the mover's men of one role, within `origins`, that can legally go to `to`.
[[gnu::always_inline]] inline Bitboard allowed_origins(const Laws& laws, const State& state, Role role, Square to,
                                                       Bitboard origins) {
    Bitboard allowed = 0;
    for (const Square from : Each{aimed_men(state, role, to) & origins}) {
        const bool free = (chess::between(to, from) & state.board.occupied()) == 0;
        if (free && laws.allows(state, chess::move_between(state, role, from, to, Role::none))) allowed |= from.bit();
    }
    return allowed;
}

/// A move that names its role, and is neither castling, a drop nor a pass.
[[gnu::always_inline]] inline Reading<Move> resolve_plain(const Laws& laws, const State& state,
                                                          const chess::Written& written) {
    const Bitboard origins = allowed_origins(laws, state, written.role, written.to, written.origins);
    const bool must_promote = (written.role == Role::pawn) & ((written.to.bit() & chess::end_ranks) != 0);
    if ((origins == 0) | (must_promote != (written.promotion != Role::none))) return {.refusal = Refusal::illegal};
    if (chess::several(origins)) return {.refusal = Refusal::ambiguous};
    return {.claimed = written.claimed,
            .move = chess::move_between(state, written.role, Square::first_of(origins), written.to, written.promotion)};
}

/// The word, if it has the form of a move in this variant.
std::optional<chess::Written> parse_word(const Laws& laws, std::string_view word, int dialect);

Reading<Move> resolve_written(const Laws& laws, const State& state, const chess::Written& parsed);

/// Where the mover could drop a man of that role but for his king's safety.
Bitboard drop_squares(const State& state, Role role);

void add_legal_moves(const Laws& laws, const State& state, std::vector<Move>& moves);
bool can_move(const Laws& laws, const State& state);
bool allows_en_passant(const Laws& laws, const State& state);

}  // namespace movetext::games::server
