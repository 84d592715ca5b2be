#pragma once

#include "games/chess/movegen.hpp"
#include "games/chess/san_parse.hpp"
#include "games/rules.hpp"

// Nineteen moves in twenty are plain SAN for one man going from a square to another. This plays them with few
// branches. Whatever it is not sure of is left to Rules::read() and Rules::play().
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

/// A word in plain SAN or coordinates that exactly one man can play with a free path, whatever that does to his king.
struct PlainMove {
    Move move;
    Signs claimed = 0;
    bool captures = false;
};

[[gnu::always_inline]] inline bool match_plain_san(const State& before, Side us, std::string_view word,
                                                   PlainMove& plain) {
    Written written;
    const Board& board = before.board;
    if (!parse_plain_san(word, written)) [[unlikely]] {
        Written coordinates;  // apart, so that `written` can stay in registers
        if (!parse_plain_coordinates(word, board, coordinates)) return false;
        written = coordinates;
    }
    if (before.irregular) return false;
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
    if (origins == 0 || several(origins)) return false;

    const Square from = Square::first_of(origins);
    plain = {.move = {from, to, written.role}, .claimed = written.claimed, .captures = captures};
    return ((between(to, from) & board.occupied()) | ((board.men(us) | (pawn & end_ranks)) & to.bit())) == 0;
}

/// Fills the step, but for what only variants change and the signs that depend on the game.
[[gnu::always_inline]] inline void make_plain(const State& before, Side us, const PlainMove& plain,
                                              Step<State, Move>& next) {
    const Move move = plain.move;
    next.state.board.follow(before.board, us, move.role, move.from, move.to);
    pass_turn(before, us, move, plain.captures, next.state);
    // Field by field: a copy of the whole would wait for the bytes that were just stored.
    next.move.from = move.from;
    next.move.to = move.to;
    next.move.role = move.role;
    next.move.promotion = Role::none;
    next.move.kind = Move::Kind::ordinary;
}

[[gnu::always_inline]] inline Signs signs_of(const PlainMove& plain, bool check) {
    return static_cast<Signs>((only_if(plain.captures) & sign::capture) | (only_if(check) & sign::check));
}

/// The move under the rules of chess, where both sides have a king.
[[gnu::always_inline]] inline Played play_orthodox(const State& before, Side us, const PlainMove& plain,
                                                   Step<State, Move>& next) {
    if (exposes_king(before, us, plain.move)) return left_to_the_rules;
    const bool check = gives_check(before.board, us, plain.move);
    make_plain(before, us, plain, next);
    next.state.known_unchecked = !check;
    const Signs made = signs_of(plain, check);
    return {.claimed = plain.claimed,
            .made = static_cast<Signs>(made | draw_sign(next.state, made)),
            .code = pack(plain.move)};
}

[[gnu::always_inline]] inline Played play_orthodox_san(const State& before, std::string_view word,
                                                       Step<State, Move>& next) {
    // Each side gets code of its own, in which it is a constant.
    PlainMove plain;
    if (before.turn() == Side::white) {
        return match_plain_san(before, Side::white, word, plain) ? play_orthodox(before, Side::white, plain, next)
                                                                 : left_to_the_rules;
    }
    return match_plain_san(before, Side::black, word, plain) ? play_orthodox(before, Side::black, plain, next)
                                                             : left_to_the_rules;
}

}  // namespace movetext::games::chess
