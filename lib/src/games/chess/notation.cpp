#include "games/chess/notation.hpp"

#include "games/algebraic.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {
namespace {

constexpr Notation long_algebraic = own_notation(0);
constexpr Notation figurines = own_notation(1);
constexpr Notation first_language = own_notation(2);

void write_square(Square square, std::string& out) {
    out += square.file_letter();
    out += square.rank_digit();
}

void write_coordinates(const State& before, Move move, std::string& out) {
    if (move.kind == Move::Kind::pass) {
        out += "0000";
        return;
    }
    write_square(move.from, out);
    write_square(move.kind == Move::Kind::castling && !before.shuffled ? move.castled_king() : move.to, out);
    if (move.promotion != Role::none) out += text::to_lower(letter_of(move.promotion));
}

void write_least_origin(Square from, Bitboard rivals, std::string& out) {
    const bool file_shared = (rivals & file_squares(from.file())) != 0;
    const bool rank_shared = (rivals & rank_squares(from.rank())) != 0;
    if (!file_shared || rank_shared) out += from.file_letter();
    if (file_shared) out += from.rank_digit();
}

}  // namespace

std::vector<std::pair<std::string, Notation>> notations() {
    std::vector<std::pair<std::string, Notation>> all{{"lan", long_algebraic}, {"figurine", figurines}};
    for (const PieceLanguage& language : piece_languages()) {
        all.emplace_back(language.code, own_notation(static_cast<int>(all.size())));
    }
    return all;
}

void write_role(Role role, Notation notation, std::string& out) {
    if (notation == figurines) {
        out += std::array{"♙", "♘", "♗", "♖", "♕", "♔"}[index(role)];
    } else if (notation >= first_language && role != Role::pawn) {
        const auto language = static_cast<std::size_t>(notation) - static_cast<std::size_t>(first_language);
        out += piece_languages()[language].letters[index(Role::king) - index(role)];
    } else {
        out += letter_of(role);
    }
}

void write_move(const State& before, Move move, Bitboard rivals, Notation notation, std::string& out) {
    if (is_coordinates(notation)) return write_coordinates(before, move, out);
    if (move.kind == Move::Kind::pass || move.kind == Move::Kind::castling) {
        out += move.kind == Move::Kind::pass ? "--" : move.kingside() ? "O-O" : "O-O-O";
        return;
    }
    const bool captures = (before.board.occupied() & move.victim().bit()) != 0;
    if (move.role != Role::pawn) write_role(move.role, notation, out);
    if (notation == long_algebraic) {
        write_square(move.from, out);
        if (!captures) out += '-';
    } else if (move.role == Role::pawn) {
        if (captures) out += move.from.file_letter();
    } else if (rivals != 0) {
        write_least_origin(move.from, rivals, out);
    }
    if (captures) out += 'x';
    write_square(move.to, out);
    if (move.promotion != Role::none) {
        out += '=';
        write_role(move.promotion, notation, out);
    }
}

}  // namespace movetext::games::chess
