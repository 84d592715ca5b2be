#include <fmt/format.h>

#include <algorithm>

#include "games/chess/rules.hpp"
#include "games/notation/refusals.hpp"
#include "games/notation/wording.hpp"

namespace movetext::games::chess {
namespace {

int move_number_of(History history, std::size_t step) {
    return history[step - 1].state.half_move / 2 + 1;
}

std::string why_no_castling_right(History history, bool kingside) {
    const Side us = history.back().state.turn();
    for (std::size_t step = history.size() - 1; step > 0 && history[step].is_move; --step) {
        State before = history[step - 1].state;
        const bool our_move = before.turn() == us;
        before.half_move += our_move ? 0 : 1;
        const auto right = castling_move(before, kingside);
        if (!right) continue;
        const int number = move_number_of(history, step);
        const Move move = history[step].move;
        if (move.to == right->from && !our_move) return fmt::format("the king was captured on move {}", number);
        if (move.promotion == Role::king) return fmt::format("a second king was made on move {}", number);
        if (move.from != right->from && move.from != right->to && move.to != right->to) {
            return fmt::format("the rook on {} was blown up on move {}", right->to.name(), number);
        }
        if (!our_move) return fmt::format("the rook on {} was captured on move {}", right->to.name(), number);
        if (move.kind == Move::Kind::castling)
            return fmt::format("{} already castled on move {}", colour_name(us), number);
        if (move.role == Role::king) return fmt::format("the king has moved, on move {}", number);
        return fmt::format("the rook on {} has moved, on move {}", right->to.name(), number);
    }
    return fmt::format("the starting position gives {} no right to castle {}", colour_name(us),
                       kingside ? "kingside" : "queenside");
}

std::string why_no_en_passant(History history, Square pawn) {
    for (std::size_t step = history.size() - 1; step > 0 && history[step].is_move; --step) {
        const Move move = history[step].move;
        if (move.kind == Move::Kind::pass || move.to != pawn) continue;
        if (history[step].state.passed_files == 0) break;
        return fmt::format("en passant comes too late: the pawn went to {} on move {}, and could be taken only at once",
                           pawn.name(), move_number_of(history, step));
    }
    return fmt::format("the pawn on {} has not just advanced two squares, so it cannot be taken en passant",
                       pawn.name());
}

/// Empty unless one of the pawns is right before the square or aims at it.
std::string why_no_pawn_move(History history, Bitboard pawns, Square to) {
    const State& state = history.back().state;
    const Board& board = state.board;
    const Side us = state.turn();
    if (const Bitboard behind = pawns & tables.pawn_starts[index(us)][to.index()]) {
        return fmt::format("the path of {} is blocked by {}, and pawns capture only diagonally",
                           name_men(board, Square::first_of(behind).bit()), name_men(board, to.bit()));
    }
    const Bitboard aiming = pawns & pawn_attacks(~us, to);
    if (aiming == 0) return "";
    const Move last = history.back().move;
    if (history.back().is_move && last.role == Role::pawn && last.from.rank() == 0 &&
        between(last.from, last.to) == to.bit()) {
        return "a double step from the first rank cannot be taken en passant";
    }
    const Square beside{to.file(), Square::first_of(aiming).rank()};
    if (to.rank() == (us == Side::white ? 5 : 2) && (board.men(~us, Role::pawn) & beside.bit()) != 0) {
        return why_no_en_passant(history, beside);
    }
    return fmt::format("there is nothing on {} for {} to capture", to.name(), name_men(board, aiming));
}

std::string why_nobody(const State& state, std::string_view kind, Bitboard origins) {
    const Square first = Square::first_of(origins);
    const bool one_file = (origins & ~file_squares(first.file())) == 0;
    const bool one_rank = (origins & ~rank_squares(first.rank())) == 0;
    return refusal::no_such_man(colour_name(state.turn()), kind, one_file ? first.file() : -1,
                                one_rank ? first.rank() + 1 : -1);
}

std::string why_no_castling(History history, bool kingside) {
    const State& state = history.back().state;
    const Board& board = state.board;
    const auto move = castling_move(state, kingside);
    if (!move) return why_no_castling_right(history, kingside);
    if (const Bitboard obstacles = castling_obstacles(state, *move)) {
        return refusal::castling_blocked(name_men(board, obstacles));
    }
    if (const Bitboard checkers = board.checkers(state.turn())) {
        return fmt::format("the king is in check from {}, and may not castle out of check", name_men(board, checkers));
    }
    const Bitboard dangers = castling_dangers(state, *move);
    const Bitboard on_the_way = dangers & ~move->castled_king().bit();
    const Square square = Square::first_of(on_the_way != 0 ? on_the_way : dangers);
    const Bitboard blockers = board.occupied() & ~(move->from.bit() | move->to.bit());
    return fmt::format("the king would {} {}, which is attacked by {}",
                       on_the_way != 0 ? "pass through check on" : "castle into check on", square.name(),
                       name_men(board, board.attackers(square, ~state.turn(), blockers)));
}

std::string why_blocked(const State& state, Square from, Square to) {
    const Bitboard blockers = between(from, to) & state.board.occupied();
    Square nearest = Square::first_of(blockers);
    for (const Square blocker : Each{blockers}) {
        if ((between(from, blocker) & blockers) == 0) nearest = blocker;
    }
    return fmt::format("the path of {} is blocked by {}", name_men(state.board, from.bit()),
                       name_men(state.board, nearest.bit()));
}

std::string why_unreachable(History history, const Written& written) {
    const State& state = history.back().state;
    const Board& board = state.board;
    const Side us = state.turn();
    const std::string_view role = name_of(written.role);
    const Bitboard men = board.men(us, written.role) & written.origins;
    if (men == 0) return why_nobody(state, role, board.men(us, written.role) == 0 ? all_squares : written.origins);
    if ((board.men(us) & written.to.bit()) != 0) {
        return refusal::own_man_there(colour_name(us), name_of(board.role_at(written.to)), written.to.name());
    }
    if (written.role == Role::pawn) {
        if (std::string cause = why_no_pawn_move(history, men, written.to); !cause.empty()) return cause;
    }
    std::vector<std::string> places;
    for (const Square square : Each{men}) places.push_back(square.name());
    return fmt::format("no {} can reach {} (from {})", role, written.to.name(), text::list_in_words(places, "or"));
}

std::string why_bad_promotion(const Written& written) {
    if (written.role != Role::pawn) return "only a pawn can be promoted";
    if ((written.to.bit() & end_ranks) == 0) return "a pawn is promoted only on the last rank";
    if (written.promotion == Role::none) return "a promotion must name its piece";
    return fmt::format("a pawn cannot be promoted to a {}", name_of(written.promotion));
}

std::string why_unreadable(std::string_view word, int dialect) {
    const auto move = parse_algebraic(word, dialect);
    if (!move) return "";
    if (move->form == Algebraic::Form::drop) return "pieces are dropped only in games such as crazyhouse";
    for (const char letter : {move->piece, move->promotion}) {
        if (letter != 0 && role_of(letter) == Role::none) return fmt::format("no piece has the letter {}", letter);
    }
    return "the board has files a to h and ranks 1 to 8";
}

std::string in_san(const Rules& rules, const State& state, Move move) {
    State after = state;
    rules.play(after, move);
    std::string word;
    rules.write(state, move, after, Notation::standard, word);
    return word;
}

/// For a move that only the game's own rule, or the king's safety, forbids.
Explanation object_to(const Rules& rules, const State& state, Move move) {
    Explanation why{rules.objection(state, move)};
    std::vector<Move> legal;
    if (rules.features().lists_forced_captures) rules.legal_moves(state, legal);
    if (!std::ranges::all_of(legal, [&](Move other) { return is_capture(state, other); })) return why;
    for (const Move capture : legal) why.candidates.push_back(in_san(rules, state, capture));
    return why;
}

Explanation object_to_drop(const Rules& rules, const State& state, const Written& written) {
    if (written.promotion != Role::none) return {refusal::promoted_drop};
    if (state.in_hand(state.turn(), written.role) == 0)
        return {refusal::not_in_hand(colour_name(state.turn()), name_of(written.role))};
    if ((state.board.occupied() & written.to.bit()) != 0)
        return {refusal::drop_on_man(name_men(state.board, written.to.bit()))};
    if ((drop_squares(state, written.role) & written.to.bit()) == 0)
        return {"a pawn cannot be dropped on the first or last rank"};
    return object_to(rules, state, {written.to, written.to, written.role});
}

Explanation object_to_castling(const Rules& rules, History history, bool kingside) {
    const State& state = history.back().state;
    if (!rules.features().castling) return {refusal::no_castling};
    // A king that a pawn may become is no royal piece, so attacks on him are not the reason.
    const auto move = castling_move(state, kingside);
    if (move && castling_obstacles(state, *move) == 0 && rules.features().promotes_to_king)
        return object_to(rules, state, *move);
    return {why_no_castling(history, kingside)};
}

Explanation object_to_ordinary(const Rules& rules, History history, const Written& written) {
    const State& state = history.back().state;
    if (written.role == Role::none) return {why_nobody(state, "piece", written.origins)};
    const auto move_from = [&](Square from) {
        return move_between(state, written.role, from, written.to, written.promotion);
    };
    const Bitboard legal = rules.legal_origins(state, written.role, written.to, written.origins);
    if (rules.resolve(state, written, Rigour::strict).refusal == Refusal::ambiguous) {
        Explanation why{name_men(state.board, legal) + " can each go to " + written.to.name()};
        for (const Square from : Each{legal}) why.candidates.push_back(in_san(rules, state, move_from(from)));
        return why;
    }
    if (legal != 0) return {why_bad_promotion(written)};

    const Bitboard aimed = aimed_at(state, written.role, written.to) & written.origins;
    if (aimed == 0) return {why_unreachable(history, written)};
    // A man with a free path is the one that the player meant.
    std::optional<Square> meant;
    for (const Square from : Each{aimed}) {
        if ((between(from, written.to) & state.board.occupied()) == 0) meant = from;
    }
    if (!meant) return {why_blocked(state, Square::first_of(aimed), written.to)};
    if (rules.allows(state, move_from(*meant))) return {refusal::king_taken};
    return object_to(rules, state, move_from(*meant));
}

}  // namespace

std::string name_men(const Board& board, Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : Each{squares})
        names.push_back(refusal::man_on(name_of(board.role_at(square)), square.name()));
    return text::list_in_words(names, "and");
}

std::string Rules::objection(const State& state, Move move) const {
    const Board& board = state.board;
    const Bitboard checking = checkers_after(state, move);
    const Bitboard already = checking & board.checkers(state.turn());
    if (move.role == Role::king) return refusal::would_be_in_check(already != 0, name_men(board, checking));
    if (already != 0) return refusal::stays_in_check("king", name_men(board, already));
    if (move.kind == Move::Kind::en_passant)
        return "taking en passant would expose the king to " + name_men(board, checking);
    return refusal::pinned(name_men(board, move.from.bit()), "king", name_men(board, checking));
}

Explanation Rules::explain(History history, std::string_view word, int dialect) const {
    const State& state = history.back().state;
    const auto written = parse(word, dialect);
    if (!written) return {why_unreadable(word, dialect)};
    if (const auto end = goal(state)) return {refusal::game_over(*end)};
    const Written meant = in_context(state, *written);
    switch (meant.form) {
        case Algebraic::Form::drop: return object_to_drop(*this, state, meant);
        case Algebraic::Form::short_castling: return object_to_castling(*this, history, true);
        case Algebraic::Form::long_castling: return object_to_castling(*this, history, false);
        case Algebraic::Form::pass: return {refusal::pass_in_check};
        case Algebraic::Form::ordinary: break;
    }
    return object_to_ordinary(*this, history, meant);
}

}  // namespace movetext::games::chess
