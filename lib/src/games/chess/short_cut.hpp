#pragma once

#include <optional>

#include "games/chess/movegen.hpp"
#include "games/chess/san_parse.hpp"
#include "games/rules.hpp"

// Nineteen moves in twenty are plain SAN for one man going from a square to another. This plays them with few
// branches. It never refuses: whatever it is not sure of is left to resolve_word() and Rules::play().
namespace movetext::games::chess {

/// Whether a legal move for which is_plain() holds gives check.
[[gnu::always_inline]] inline bool gives_check(const Board& board, Side us, Move move) {
    const Square king = board.king(~us);
    const Bitboard occupied = (board.occupied() ^ move.from.bit()) | move.to.bit();
    const Bitboard posts = reach(move.role, king) | (only_if(move.role == Role::pawn) & pawn_attacks(~us, king));
    bool check = ((posts & move.to.bit()) != 0) & ((between(king, move.to) & occupied) == 0);
    for (const Square sniper : Each{beyond(king, move.from) & board.snipers(king, us)}) {
        check |= (between(king, sniper) & occupied) == 0;
    }
    return check;
}

template <Side us>
[[gnu::always_inline]] inline std::optional<Played> play_plain_san(const State& before, std::string_view word,
                                                                   Step<State, Move>& next) {
    Written written;
    if (!parse_plain_san(word, written)) return std::nullopt;
    const Board& board = before.board;
    const Square to = written.to;
    const bool captures = (board.men(~us) & to.bit()) != 0;
    const Bitboard pawn_origins = either(captures, pawn_attacks(~us, to), tables.pawn_starts[index(us)][to.index()]);
    const Bitboard pawn = only_if(written.role == Role::pawn);
    Bitboard origins =
        (reach(written.role, to) | (pawn & pawn_origins)) & board.men(us, written.role) & written.origins;
    if (several(origins)) {
        for (const Square from : Each{origins}) {
            origins ^= only_if((between(to, from) & board.occupied()) != 0) & from.bit();
        }
    }
    if (origins == 0 || several(origins)) return std::nullopt;

    const Move move{Square::first_of(origins), to, written.role};
    const Bitboard obstacles =
        (between(to, move.from) & board.occupied()) | ((board.men(us) | (pawn & end_ranks)) & to.bit());
    if (obstacles != 0 || exposes_king(before, us, move)) return std::nullopt;

    const bool check = gives_check(board, us, move);
    next.state.board.follow(board, us, move.role, move.from, move.to);
    pass_turn(before, us, move, captures, next.state);
    next.state.known_unchecked = !check;
    // Field by field: a copy of the whole would wait for the bytes that were just stored.
    next.move.from = move.from;
    next.move.to = move.to;
    next.move.role = move.role;
    next.move.promotion = Role::none;
    next.move.kind = Move::Kind::ordinary;
    const auto made = static_cast<Signs>((only_if(captures) & sign::capture) | (only_if(check) & sign::check));
    return Played{
        .claimed = written.claimed, .made = static_cast<Signs>(made | draw_sign(next.state, made)), .code = pack(move)};
}

}  // namespace movetext::games::chess
