#include "games/chess/explain.hpp"

#include <fmt/core.h>

#include "games/chess/san_resolve.hpp"
#include "games/chess/wording.hpp"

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
    const Square beside{to.file(), Square::first_of(aiming).rank()};
    if (to.rank() == (us == Side::white ? 5 : 2) && (board.men(~us, Role::pawn) & beside.bit()) != 0) {
        return why_no_en_passant(history, beside);
    }
    return fmt::format("there is nothing on {} for {} to capture", to.name(), name_men(board, aiming));
}

std::string name_origins(Bitboard origins) {
    const Square first = Square::first_of(origins);
    if (!several(origins)) return first.name();
    if (origins == file_squares(first.file())) return fmt::format("the {}-file", first.file_letter());
    return fmt::format("rank {}", first.rank_digit());
}

}  // namespace

std::string why_no_castling(History history, bool kingside) {
    const State& state = history.back().state;
    const Board& board = state.board;
    const auto move = castling_move(state, kingside);
    if (!move) return why_no_castling_right(history, kingside);
    if (const Bitboard obstacles = castling_obstacles(state, *move)) {
        return fmt::format("castling is blocked by {}", name_men(board, obstacles));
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

std::string why_unsafe(const State& state, Move move) {
    const Board& board = state.board;
    const Bitboard checkers = checkers_after(state, move);
    const Bitboard already = checkers & board.checkers(state.turn());
    if (move.role == Role::king) {
        return fmt::format("the king would {} in check from {}", already != 0 ? "still be" : "be",
                           name_men(board, checkers));
    }
    if (already != 0) return fmt::format("the king stays in check from {}", name_men(board, already));
    if (move.kind == Move::Kind::en_passant) {
        return fmt::format("taking en passant would expose the king to {}", name_men(board, checkers));
    }
    return fmt::format("{} is pinned to the king by {}", name_men(board, move.from.bit()), name_men(board, checkers));
}

std::string why_hindered(const State& state, Role role, Square from, Square to) {
    const Bitboard blockers = between(from, to) & state.board.occupied();
    if (blockers == 0) return why_unsafe(state, move_between(state, role, from, to, Role::none));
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
    if (board.men(us, written.role) == 0) return fmt::format("{} has no {}", colour_name(us), role);
    if (men == 0) return fmt::format("{} has no {} on {}", colour_name(us), role, name_origins(written.origins));
    if ((board.men(us) & written.to.bit()) != 0) {
        return fmt::format("{} is occupied by {}'s own {}", written.to.name(), colour_name(us),
                           name_of(board.role_at(written.to)));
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

std::string why_illegal(History history, const Written& written) {
    const State& state = history.back().state;
    if (written.form == Algebraic::Form::pass) return "a player who is in check cannot pass";
    if (written.form != Algebraic::Form::ordinary) {
        return why_no_castling(history, written.form == Algebraic::Form::short_castling);
    }
    if (written.role == Role::none) {
        return fmt::format("{} has no piece on {}", colour_name(state.turn()), name_origins(written.origins));
    }
    if (legal_origins(state, written.role, written.to, written.origins) != 0) return why_bad_promotion(written);

    const Bitboard aimed = aimed_at(state, written.role, written.to) & written.origins;
    if (aimed == 0) return why_unreachable(history, written);
    // A man with a free path is the one that the player meant.
    Square meant = Square::first_of(aimed);
    for (const Square from : Each{aimed}) {
        if ((between(from, written.to) & state.board.occupied()) == 0) meant = from;
    }
    return why_hindered(state, written.role, meant, written.to);
}

}  // namespace movetext::games::chess
