#include <cstdlib>

#include "games/fairy/castling.hpp"
#include "games/fairy/movegen.hpp"
#include "games/fairy/san_parse.hpp"

namespace movetext::games::fairy {
namespace {

/// As much of the origin as tells the move from those of the same kind of piece.
std::string disambiguation(const Rulebook& book, const State& state, const Move& move) {
    SquareSet origins;
    for (const Square twin : state.squares_of(state.board[move.from]) - SquareSet::of(move.from)) {
        if (!book.piece(state.board[twin]).reach[twin].has(move.to) ||
            !attempt_move(book, state, twin, move.to).possible())
            continue;
        std::vector<Move> legal;
        add_board_moves(book, state, SquareSet::of(twin), SquareSet::of(move.to), legal);
        // An illegal move must be told from the other illegal ones too, or it would not read back.
        if (!legal.empty() || position_veto(book, state, move) != Veto::none) origins.add(twin);
    }
    const auto meets = [&](SquareSet line) { return !(origins & line).empty(); };
    const LeastOrigin origin{!origins.empty(), meets(SquareSet::file(file_of(move.from))),
                             meets(SquareSet::rank(rank_of(move.from)))};
    return origin.of(square_name(move.from));
}

std::string mover_text(const Rulebook& book, const State& state, const Move& move) {
    const Piece& piece = book.piece(state.board[move.from]);
    const char letter = text::to_upper(piece.man);
    if (piece.type == type::pawn) return move.captures() ? std::string{file_letter(move.from)} : "";
    // Pawns that move like pieces, as in Ultima, are too many to tell apart by less.
    if (letter == 'P' && !piece.is_pawn) return letter + square_name(move.from);
    return letter + disambiguation(book, state, move);
}

std::string drop_text(const Move& move) {
    return std::string{text::to_upper(move.placed), '@'} + square_name(move.to);
}

/// The rook's square wherever the king's own destination could be taken for another move.
Square castling_destination(const Rulebook& book, const State& state, const Move& move) {
    const Square target = castling_targets(book, move).king;
    const bool unclear =
        std::abs(target - move.from) < 2 || book.piece(state.board[move.from]).reach[move.from].has(target);
    return state.shuffled || unclear ? move.to : target;
}

}  // namespace

std::string write_san(const Rulebook& book, const State& state, const Move& move) {
    switch (move.kind) {
        case Move::Kind::pass: return "--";
        case Move::Kind::castling: return move.wing() == Wing::king ? "O-O" : "O-O-O";
        case Move::Kind::drop: return drop_text(move);
        case Move::Kind::suicide: return "@" + square_name(move.to);
        default: break;
    }
    std::string san = mover_text(book, state, move) + (move.captures() ? "x" : "") + square_name(move.to);
    if (move.placed != no_man) san += {'=', text::to_upper(move.placed)};
    return san;
}

std::string write_coordinates(const Rulebook& book, const State& state, const Move& move) {
    if (move.kind == Move::Kind::pass) return "0000";
    if (move.kind == Move::Kind::drop) return drop_text(move);
    const Square to = move.kind == Move::Kind::castling ? castling_destination(book, state, move) : move.to;
    std::string word = square_name(move.from) + square_name(to);
    if (move.placed != no_man && move.placed == book.piece(state.board[move.from]).promotes_to) return word + '+';
    // A lower-case x would be read as a capture.
    if (move.placed != no_man) word += text::to_upper(move.placed) == 'X' ? 'X' : text::to_lower(move.placed);
    return word;
}

}  // namespace movetext::games::fairy
