#include "games/fairy/play.hpp"

#include <utility>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/threats.hpp"

namespace movetext::games::fairy {
namespace {

/// The man on the square joins the hand of the other side, as what he was before any promotion.
void send_to_hand(const Rulebook& book, State& state, Square square) {
    const Man man = state.board[square];
    if (book.piece(man).type == type::king) return;
    char letter = state.promoted.has(square) ? book.pawn_letter() : man;
    if (state.unpromoted[square] != no_man) letter = state.unpromoted[square];
    ++state.hands[man_number(man_of(~side_of(man), book.drop_loop ? man : letter))];
}

void remove_man(State& state, Square square) {
    state.unpromoted[square] = no_man;
    const Side side = side_of(state.lift(square));
    if (state.king(side) == square) state.kings[index(side)] = nowhere;
    state.promoted.remove(square);
}

void carry(State& state, Square from, Square to, Man man) {
    state.put(to, man);
    if (state.king(state.turn) == from) state.kings[index(state.turn)] = to;
}

void capture_men(const Rulebook& book, State& state, const Move& move) {
    for (const Square square : move.removed) {
        if (book.captures_to_hand && move.captures()) send_to_hand(book, state, square);
        remove_man(state, square);
    }
}

void walk(const Rulebook& book, State& state, const Move& move) {
    const Man man = state.lift(move.from);
    carry(state, move.from, move.to, move.placed != no_man ? move.placed : man);
    const bool turns = move.placed != no_man && move.placed == book.piece(man).promotes_to;
    const Man former = std::exchange(state.unpromoted[move.from], no_man);
    state.unpromoted[move.to] = turns ? man : former;
    if (book.captures_to_hand && !book.drop_loop &&
        ((move.placed != no_man && !turns) || state.promoted.has(move.from))) {
        state.promoted.remove(move.from);
        state.promoted.add(move.to);
    }
}

void castle(const Rulebook& book, State& state, const Move& move) {
    const CastlingTargets targets = castling_targets(book, move);
    const Man king = state.lift(move.from);
    state.put(targets.rook, state.lift(move.to));
    carry(state, move.from, targets.king, king);
}

/// The men round a capture, pawns apart, and whoever stands on its square.
SquareSet blast_zone(const Rulebook& book, const State& state, Square centre) {
    SquareSet zone = SquareSet::of(centre);
    for (const Square square : book.neighbours(centre) & state.occupied()) {
        if (book.piece(state.board[square]).type != type::pawn) zone.add(square);
    }
    return zone & state.occupied();
}

void forfeit_castling(const Rulebook& book, State& state, const Move& move) {
    SquareSet gone = casualties(book, state, move);
    if (move.kind != Move::Kind::shot) gone.add(move.from);
    for (const Side side : {Side::white, Side::black}) {
        for (const Wing wing : {Wing::king, Wing::queen}) {
            Square& rook = state.castling_rook(side, wing);
            if (rook != nowhere && (gone.has(rook) || gone.has(state.castlers[index(side)]))) rook = nowhere;
        }
        const bool rights_left =
            state.castling_rook(side, Wing::king) != nowhere || state.castling_rook(side, Wing::queen) != nowhere;
        if (!rights_left) state.castlers[index(side)] = nowhere;
    }
}

}  // namespace

void move_men(const Rulebook& book, State& state, const Move& move) {
    capture_men(book, state, move);
    switch (move.kind) {
        case Move::Kind::ordinary:
        case Move::Kind::double_step: walk(book, state, move); break;
        case Move::Kind::castling: castle(book, state, move); break;
        case Move::Kind::drop:
            --state.hands[man_number(move.placed)];
            state.put(move.to, move.placed);
            break;
        case Move::Kind::shot:
        case Move::Kind::suicide:
        case Move::Kind::pass: break;
    }
    if (book.blast_on_capture && move.captures()) {
        for (const Square square : blast_zone(book, state, move.to)) {
            if (book.captures_to_hand) send_to_hand(book, state, square);
            remove_man(state, square);
        }
    }
}

SquareSet casualties(const Rulebook& book, const State& state, const Move& move) {
    if (!book.blast_on_capture || !move.captures()) return move.removed;
    return move.removed | (blast_zone(book, state, move.to) - SquareSet::of(move.from));
}

Signs play_move(const Rulebook& book, State& state, const Move& move) {
    const Side mover = state.turn;
    const Piece& piece = book.piece(move.kind == Move::Kind::drop ? move.placed : state.board[move.from]);
    if (book.castling) forfeit_castling(book, state, move);
    move_men(book, state, move);

    const bool passes = move.kind == Move::Kind::double_step && move.placed == no_man;
    state.passed = passes ? squares_passed(move.from, move.to) & book.en_passant_region[index(~mover)] : SquareSet{};
    state.passer = passes ? move.to : nowhere;
    state.pawn_dropped = move.kind == Move::Kind::drop && piece.type == type::shogi_pawn;
    state.quiet_plies = piece.resets_clock || !move.removed.empty() ? 0 : state.quiet_plies + 1;
    ++state.half_move;
    state.turn = ~mover;
    state.in_check = is_in_check(book, state, state.turn);
    if (state.in_check && book.check_counting) --state.checks_needed[index(mover)];

    Signs made = state.in_check ? sign::check : 0;
    if (move.captures()) made |= sign::capture;
    if (move.placed != no_man && move.kind != Move::Kind::drop) made |= sign::promotion;
    if (move.kind == Move::Kind::pass) made |= sign::pass;
    return made;
}

}  // namespace movetext::games::fairy
