#include "games/chess/san_write.hpp"

#include "games/algebraic.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {
namespace {

constexpr Notation long_algebraic = own_notation(0);
constexpr Notation figurines = own_notation(1);
constexpr Notation first_language = own_notation(2);

/// A move is put together here, so that its string grows only once.
class MoveText {
public:
    void operator+=(char byte) { bytes_[size_++] = byte; }
    void operator+=(std::string_view piece) {
        for (const char byte : piece) *this += byte;
    }
    /// Without a branch, as no pattern predicts which moves capture or are a pawn's.
    void add_if(bool wanted, char byte) {
        bytes_[size_] = byte;
        size_ += wanted ? 1 : 0;
    }
    std::string_view view() const { return {bytes_.data(), size_}; }

private:
    std::array<char, 16> bytes_{};
    std::size_t size_ = 0;
};

void write_square(Square square, MoveText& out) {
    out += square.file_letter();
    out += square.rank_digit();
}

void write_coordinates(const State& before, Move move, MoveText& out) {
    if (move.kind == Move::Kind::pass) {
        out += "0000";
        return;
    }
    write_square(move.from, out);
    write_square(move.kind == Move::Kind::castling && !before.shuffled ? move.castled_king() : move.to, out);
    if (move.promotion != Role::none) out += text::to_lower(letter_of(move.promotion));
}

void write_least_origin(Square from, Bitboard rivals, MoveText& out) {
    const bool file_shared = (rivals & file_squares(from.file())) != 0;
    const bool rank_shared = (rivals & rank_squares(from.rank())) != 0;
    if (!file_shared || rank_shared) out += from.file_letter();
    if (file_shared) out += from.rank_digit();
}

void write_letter(Role role, Notation notation, MoveText& out) {
    if (notation == figurines) {
        out += std::array{"♙", "♘", "♗", "♖", "♕", "♔"}[index(role)];
    } else if (notation >= first_language && role != Role::pawn) {
        const auto language = static_cast<std::size_t>(notation) - static_cast<std::size_t>(first_language);
        out += piece_languages()[language].letters[index(Role::king) - index(role)];
    } else {
        out += letter_of(role);
    }
}

void write_algebraic(const State& before, Move move, Bitboard rivals, Notation notation, MoveText& out) {
    const bool captures = (before.board.occupied() & move.victim().bit()) != 0;
    const bool pawn = move.role == Role::pawn;
    if (notation == Notation::standard) {
        out.add_if(!pawn, letter_of(move.role));
    } else if (!pawn) {
        write_letter(move.role, notation, out);
    }
    if (notation == long_algebraic) {
        write_square(move.from, out);
        out.add_if(!captures, '-');
    } else {
        out.add_if(pawn & captures, move.from.file_letter());
        if (rivals != 0 && !pawn) write_least_origin(move.from, rivals, out);
    }
    out.add_if(captures, 'x');
    write_square(move.to, out);
    if (move.promotion != Role::none) {
        out += '=';
        write_letter(move.promotion, notation, out);
    }
}

}  // namespace

std::vector<std::pair<std::string, Notation>> notations() {
    std::vector<std::pair<std::string, Notation>> all{{"lan", long_algebraic}, {"figurine", figurines}};
    for (const PieceLanguage& language : piece_languages()) {
        all.emplace_back(language.code, own_notation(static_cast<int>(all.size())));
    }
    return all;
}

void write_move(const State& before, Move move, Bitboard rivals, Notation notation, std::string& out) {
    MoveText text;
    if (is_coordinates(notation)) {
        write_coordinates(before, move, text);
    } else if (move.kind == Move::Kind::pass || move.kind == Move::Kind::castling) {
        text += move.kind == Move::Kind::pass ? "--" : move.kingside() ? "O-O" : "O-O-O";
    } else {
        write_algebraic(before, move, rivals, notation, text);
    }
    out += text.view();
}

void write_role(Role role, Notation notation, std::string& out) {
    MoveText text;
    write_letter(role, notation, text);
    out += text.view();
}

}  // namespace movetext::games::chess
