#include "games/fairy/legality.hpp"

#include <algorithm>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/play.hpp"
#include "games/fairy/threats.hpp"

namespace movetext::games::fairy {
namespace {

bool is_stranded(const Rulebook& book, Man man, Square square) {
    return book.immobility_illegal && book.piece(man).reach[square].empty();
}

bool at_limit(const Rulebook& book, const State& state, Man man) {
    const auto limit = book.promotion_limits.find(book.piece(man).type);
    return limit != book.promotion_limits.end() && limit->second > 0 && state.squares_of(man).size() >= limit->second;
}

/// Where the mover's pseudo-royal pieces stand after the move, if they survive it.
SquareSet royals_after(const Rulebook& book, const State& state, const Move& move) {
    SquareSet royals = pseudo_royals(book, state, state.turn);
    if (move.kind == Move::Kind::castling) {
        const CastlingTargets targets = castling_targets(book, move);
        const SquareSet moved = SquareSet::of(royals.has(move.from) ? targets.king : nowhere) |
                                SquareSet::of(royals.has(move.to) ? targets.rook : nowhere);
        return (royals - SquareSet::of(move.from) - SquareSet::of(move.to)) | moved;
    }
    if (move.kind > Move::Kind::double_step) return royals;
    if (royals.has(move.from)) royals = (royals - SquareSet::of(move.from)) | SquareSet::of(move.to);
    const bool by_pawn = move.placed != no_man && move.placed != book.piece(state.board[move.from]).promotes_to;
    if (!by_pawn || book.extinction_types == every_type || !book.is_one_of(book.extinction_types, move.placed))
        return royals;
    const SquareSet twins = state.squares_of(move.placed);
    return twins.size() > book.extinction_count ? royals - twins : royals | SquareSet::of(move.to);
}

Veto safety_veto(const Rulebook& book, const State& state, const Move& move) {
    const Side us = state.turn;
    if (move.removed.has(state.king(~us))) return Veto::king_taken;
    State after = state;
    move_men(book, after, move);
    if (after.king(us) == nowhere && state.king(us) != nowhere) return Veto::king_blown_up;
    if (book.pseudo_royal) {
        if (!(royals_after(book, state, move) - after.men_of(us)).empty()) return Veto::king_blown_up;
        if (pseudo_royal_attacker_after(book, state, move) != nowhere) return Veto::royal_exposed;
    }
    if (after.king(~us) == nowhere && state.king(~us) != nowhere) return Veto::none;
    if (is_in_check(book, after, us)) return Veto::king_exposed;
    if (book.flying_general && kings_face(after)) return Veto::kings_face;
    // Fairy-Stockfish has no true king, and so no drop that gives check, in a game with blasts.
    const bool may_check =
        book.checking && (book.drop_checks || move.kind != Move::Kind::drop || book.blast_on_capture);
    return !may_check && is_in_check(book, after, ~us) ? Veto::gives_check : Veto::none;
}

void add_if_safe(const Rulebook& book, const State& state, const Move& move, std::vector<Move>& moves) {
    if (safety_veto(book, state, move) == Veto::none) moves.push_back(move);
}

void add_with_promotions(const Rulebook& book, const State& state, Move move, std::vector<Move>& moves) {
    if (promotion_veto(book, state, move) == Veto::none) add_if_safe(book, state, move, moves);
    const SquareSet zone = book.promotion_region[index(state.turn)];
    if (!zone.has(move.from) && !zone.has(move.to)) return;
    for (const Man choice : promotion_choices(book, state.board[move.from])) {
        move.placed = choice;
        if (promotion_veto(book, state, move) == Veto::none) add_if_safe(book, state, move, moves);
    }
}

bool can_capture(const Rulebook& book, const State& state) {
    const SquareSet targets = book.has_indirect_captures() ? book.board() : state.men_of(~state.turn) | state.passed;
    std::vector<Move> moves;
    add_board_moves(book, state, state.men_of(state.turn), targets, moves);
    return std::any_of(moves.begin(), moves.end(), [](const Move& move) { return move.captures(); });
}

void add_special_moves(const Rulebook& book, const State& state, std::vector<Move>& moves) {
    for (const Wing wing : {Wing::king, Wing::queen}) {
        const Castling castling = try_castling(book, state, wing);
        if (castling.bar == Castling::Bar::none) add_if_safe(book, state, castling.move, moves);
    }
    for (const Man man : book.men(state.turn)) {
        if (state.in_hand(man) == 0) continue;
        for (const Square to : book.board()) {
            if (drop_veto(book, state, man, to) == Veto::none) add_if_safe(book, state, drop_move(man, to), moves);
        }
    }
    if (!book.immobilized_suicide) return;
    for (const Square square : state.men_of(state.turn)) {
        if (suicide_veto(book, state, square) == Veto::none) add_if_safe(book, state, suicide_move(square), moves);
    }
}

}  // namespace

std::string promotion_choices(const Rulebook& book, Man man) {
    const Piece& piece = book.piece(man);
    const std::span<const Man> as_pawn = piece.is_pawn ? book.promotions(side_of(man)) : std::span<const Man>{};
    std::string choices{as_pawn.begin(), as_pawn.end()};
    if (piece.promotes_to != no_man && choices.find(piece.promotes_to) == std::string::npos)
        choices += piece.promotes_to;
    return choices;
}

Veto promotion_veto(const Rulebook& book, const State& state, const Move& move) {
    const Piece& piece = book.piece(state.board[move.from]);
    const SquareSet zone = book.promotion_region[index(state.turn)];
    const bool stays = move.kind == Move::Kind::shot;
    const bool as_pawn = piece.is_pawn && !stays && zone.has(move.to);
    // A piece turns into its promoted type on entering or leaving the zone; a chess pawn only on landing there.
    const bool true_pawn = piece.type == type::pawn;
    const bool as_piece =
        piece.promotes_to != no_man && !stays && (zone.has(move.to) || (zone.has(move.from) && !true_pawn));
    if (move.placed == no_man) {
        const bool stranded = !stays && is_stranded(book, piece.man, move.to);
        const bool forced =
            as_piece && !true_pawn && book.mandatory_piece_promotion && !at_limit(book, state, piece.promotes_to);
        if (forced || (as_pawn && book.mandatory_promotion) || ((as_pawn || as_piece) && stranded))
            return Veto::must_promote;
        return stranded ? Veto::stranded : Veto::none;
    }
    if (as_piece && move.placed == piece.promotes_to) {
        return !true_pawn && at_limit(book, state, move.placed) ? Veto::promotion_limit : Veto::none;
    }
    if (!as_pawn) return as_piece ? Veto::no_such_promotion : Veto::cannot_promote;
    const std::span<const Man> choices = book.promotions(state.turn);
    if (std::find(choices.begin(), choices.end(), move.placed) == choices.end()) return Veto::no_such_promotion;
    return at_limit(book, state, move.placed) ? Veto::promotion_limit : Veto::none;
}

Veto drop_veto(const Rulebook& book, const State& state, Man man, Square to) {
    if (!book.piece_drops || state.in_hand(man) == 0) return Veto::not_in_hand;
    if (state.board[to] != no_man) return Veto::occupied;
    const Piece& piece = book.piece(man);
    SquareSet region = piece.region & book.drop_region[index(state.turn)];
    if (piece.type == type::pawn) {
        if (!book.promotion_zone_pawn_drops) region = region - book.promotion_region[index(state.turn)];
        if (!book.first_rank_pawn_drops) region = region - SquareSet::rank(book.own_rank(state.turn, 1));
    }
    const bool doubled = holds(book.no_doubled_drops, piece.type) &&
                         (state.squares_of(man) & SquareSet::file(file_of(to))).size() >= book.no_doubled_count;
    if (!region.has(to) || doubled) return Veto::barred_square;
    return is_stranded(book, man, to) ? Veto::stranded : Veto::none;
}

Square pseudo_royal_attacker_after(const Rulebook& book, const State& state, const Move& move) {
    State after = state;
    move_men(book, after, move);
    // Taking one of the enemy's comes first.
    const SquareSet theirs = pseudo_royals(book, state, ~state.turn);
    if (!(theirs - after.men_of(~state.turn)).empty()) return nowhere;
    return pseudo_royal_attacker(book, after, royals_after(book, state, move), theirs);
}

Veto suicide_veto(const Rulebook& book, const State& state, Square square) {
    const bool allowed = state.men_of(state.turn).has(square) && square != state.king(state.turn) &&
                         freezer(book, state, square) != nowhere;
    return allowed ? Veto::none : Veto::not_frozen;
}

Veto position_veto(const Rulebook& book, const State& state, const Move& move) {
    if (const Veto veto = safety_veto(book, state, move); veto != Veto::none) return veto;
    return book.must_capture && !move.captures() && can_capture(book, state) ? Veto::capture_declined : Veto::none;
}

void add_board_moves(const Rulebook& book, const State& state, SquareSet origins, SquareSet targets,
                     std::vector<Move>& moves) {
    targets = targets - state.men_of(state.turn);
    for (const Square from : origins) {
        for (const Square to : book.piece(state.board[from]).reach[from] & targets) {
            const Attempt attempt = attempt_move(book, state, from, to);
            if (attempt.possible()) add_with_promotions(book, state, attempt.move, moves);
        }
    }
}

void add_legal_moves(const Rulebook& book, const State& state, std::vector<Move>& moves) {
    const auto first = static_cast<std::ptrdiff_t>(moves.size());
    add_board_moves(book, state, state.men_of(state.turn), book.board(), moves);
    add_special_moves(book, state, moves);
    const auto quiet = [](const Move& move) { return !move.captures(); };
    if (book.must_capture && !std::all_of(moves.begin() + first, moves.end(), quiet)) {
        moves.erase(std::remove_if(moves.begin() + first, moves.end(), quiet), moves.end());
    }
}

bool can_take_en_passant(const Rulebook& book, const State& state) {
    if (state.passed.empty()) return false;
    std::vector<Move> moves;
    add_board_moves(book, state, state.men_of(state.turn), state.passed, moves);
    return std::any_of(moves.begin(), moves.end(), [&](const Move& move) { return move.removed.has(state.passer); });
}

}  // namespace movetext::games::fairy
