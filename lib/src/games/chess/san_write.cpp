#include "games/chess/san_write.hpp"

#include "games/chess/rules.hpp"
#include "games/notation/algebraic.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {
namespace {

constexpr Notation long_algebraic = own_notation(0);
constexpr Notation figurines = own_notation(1);
constexpr Notation first_language = own_notation(2);

class MoveText {
public:
    explicit MoveText(std::array<char, 16>& room) : bytes_{room} {}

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
    std::array<char, 16>& bytes_;
    std::size_t size_ = 0;
};

// The writers are inlined so that the text's size stays in a register.
[[gnu::always_inline]] inline void write_square(Square square, MoveText& out) {
    out += square.file_letter();
    out += square.rank_digit();
}

[[gnu::always_inline]] inline void write_coordinates(const State& before, Move move, MoveText& out) {
    if (move.kind == Move::Kind::pass) {
        out += "0000";
        return;
    }
    write_square(move.from, out);
    write_square(move.kind == Move::Kind::castling && !before.shuffled ? move.castled_king() : move.to, out);
    if (move.promotion != Role::none) out += text::to_lower(letter_of(move.promotion));
}

[[gnu::always_inline]] inline void write_letter(Role role, Notation notation, MoveText& out) {
    if (notation == figurines) {
        out += std::array{"♙", "♘", "♗", "♖", "♕", "♔"}[index(role)];
    } else if (notation >= first_language && role != Role::pawn) {
        const auto language = static_cast<std::size_t>(notation) - static_cast<std::size_t>(first_language);
        out += piece_languages()[language].letters[index(Role::king) - index(role)];
    } else {
        out += letter_of(role);
    }
}

[[gnu::always_inline]] inline void write_algebraic(const State& before, Move move, Bitboard rivals, Notation notation,
                                                   MoveText& out) {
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
        if (rivals != 0) {
            const LeastOrigin origin{true, (rivals & file_squares(move.from.file())) != 0,
                                     (rivals & rank_squares(move.from.rank())) != 0};
            out.add_if(origin.file, move.from.file_letter());
            out.add_if(origin.rank, move.from.rank_digit());
        }
    }
    out.add_if(captures, 'x');
    write_square(move.to, out);
    if (move.promotion != Role::none) {
        out += '=';
        write_letter(move.promotion, notation, out);
    }
}

[[gnu::always_inline]] inline void write_drop(Move move, Notation notation, MoveText& out) {
    if (notation < Notation::first_own || move.role != Role::pawn) write_letter(move.role, notation, out);
    out += '@';
    write_square(move.to, out);
}

}  // namespace

std::vector<std::pair<std::string, Notation>> notations() {
    std::vector<std::pair<std::string, Notation>> all{{"lan", long_algebraic}, {"figurine", figurines}};
    for (const PieceLanguage& language : piece_languages()) {
        all.emplace_back(language.code, own_notation(static_cast<int>(all.size())));
    }
    return all;
}

std::string_view Rules::spell(const State& before, Move move, const State& after, Notation notation,
                              std::array<char, 16>& room) const {
    MoveText text{room};
    const bool coordinates = notation == Notation::coordinates || notation == Notation::engine;
    if (is_drop(move)) {
        write_drop(move, notation, text);
    } else if (coordinates) {
        write_coordinates(before, move, text);
    } else if (move.kind == Move::Kind::pass || move.kind == Move::Kind::castling) {
        text += move.kind == Move::Kind::pass ? "--" : move.kingside() ? "O-O" : "O-O-O";
    } else {
        Bitboard twins = reach(move.role, move.to) & before.board.men(before.turn(), move.role) & ~move.from.bit();
        if (twins != 0) {
            // An illegal move must be told from the other illegal ones too, or it would not read back.
            const Rigour rigour = after.irregular && !allows(before, move) ? Rigour::lenient : Rigour::strict;
            twins = legal_origins(before, move.role, move.to, twins, rigour);
        }
        write_algebraic(before, move, twins, notation, text);
    }
    if (coordinates) return text.view();
    if (const auto reached = features_.has_goal ? goal(after) : std::nullopt; reached && reached->winner) {
        text += '#';
    } else if (in_check(after)) {
        text += has_legal_move(after) ? '+' : '#';
    }
    return text.view();
}

}  // namespace movetext::games::chess
