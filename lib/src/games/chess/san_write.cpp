#include "games/chess/san_write.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "games/chess/rules.hpp"
#include "games/notation/algebraic.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {
namespace {

constexpr Notation long_algebraic = own_notation(0);
constexpr Notation figurines = own_notation(1);
constexpr Notation first_language = own_notation(2);

/// Gathers a move's letters in a register and stores them at once, as reading bytes that were stored one by one stalls.
class MoveText {
public:
    explicit MoveText(std::array<char, 16>& room) : begin_{room.data()}, end_{begin_} {}

    /// At most eight in a row.
    [[gnu::always_inline]] void operator+=(char byte) { add_if(true, byte); }
    [[gnu::always_inline]] void operator+=(std::string_view piece) {
        for (int at = 0; at < bits_; at += 8) *end_++ = static_cast<char>(letters_ >> at);
        letters_ = 0;
        bits_ = 0;
        end_ = std::ranges::copy(piece, end_).out;
    }
    /// Without a branch, as no pattern predicts which moves capture or are a pawn's.
    [[gnu::always_inline]] void add_if(bool wanted, char byte) {
        letters_ |= (std::uint64_t{static_cast<unsigned char>(byte)} & (0 - std::uint64_t{wanted})) << bits_ % 64;
        bits_ += 8 * int{wanted};
    }
    [[gnu::always_inline]] std::string_view finish() {
        if (end_ != begin_ || std::endian::native != std::endian::little) {
            *this += "";
            return {begin_, end_};
        }
        std::memcpy(begin_, &letters_, sizeof letters_);
        return {begin_, static_cast<std::size_t>(bits_) / 8};
    }

private:
    char* begin_;
    char* end_;
    std::uint64_t letters_ = 0;
    int bits_ = 0;
};

// The writers are inlined so that the text's size stays in a register.
[[gnu::always_inline]] inline void write_square(Square square, MoveText& out) {
    out += square.file_letter();
    out += square.rank_digit();
}

[[gnu::always_inline]] inline void write_coordinates(Move move, bool shuffled, MoveText& out) {
    if (move.kind == Move::Kind::pass) {
        out += "0000";
        return;
    }
    write_square(move.from, out);
    write_square(move.kind == Move::Kind::castling && !shuffled ? move.castled_king() : move.to, out);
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

[[gnu::always_inline]] inline void write_algebraic(Move move, bool captures, Hints hints, Notation notation,
                                                   MoveText& out) {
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
        out.add_if(pawn ? captures : (hints & hint::file) != 0, move.from.file_letter());
        out.add_if(!pawn & ((hints & hint::rank) != 0), move.from.rank_digit());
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

std::string_view spell_alone(MoveCode code, Signs made, Hints hints, Notation notation, std::array<char, 16>& room) {
    const Move move = unpack(code);
    MoveText text{room};
    const bool coordinates = notation == Notation::coordinates || notation == Notation::engine;
    if (is_drop(move)) {
        write_drop(move, notation, text);
    } else if (coordinates) {
        write_coordinates(move, (hints & hint::shuffled) != 0, text);
    } else if (move.kind == Move::Kind::pass || move.kind == Move::Kind::castling) {
        text += move.kind == Move::Kind::pass ? "--" : move.kingside() ? "O-O" : "O-O-O";
    } else {
        write_algebraic(move, (made & sign::capture) != 0, hints, notation, text);
    }
    const bool mates = (hints & hint::mate) != 0;
    text.add_if(!coordinates && (mates | ((made & sign::check) != 0)), mates ? '#' : '+');
    return text.finish();
}

std::string_view Rules::spell(const State& before, Move move, const State& after, Notation notation,
                              std::array<char, 16>& room) const {
    Hints hints = before.shuffled ? hint::shuffled : 0;
    if (notation == Notation::coordinates || notation == Notation::engine)
        return spell_alone(pack(move), 0, hints, notation, room);
    Bitboard twins = reach(move.role, move.to) & before.board.men(before.turn(), move.role) & ~move.from.bit();
    if (twins != 0 && move.kind == Move::Kind::ordinary && !is_drop(move)) {
        // An illegal move must be told from the other illegal ones too, or it would not read back.
        const Rigour rigour = after.irregular && !allows(before, move) ? Rigour::lenient : Rigour::strict;
        twins = legal_origins(before, move.role, move.to, twins, rigour);
        const LeastOrigin origin{twins != 0, (twins & file_squares(move.from.file())) != 0,
                                 (twins & rank_squares(move.from.rank())) != 0};
        hints |= (origin.file ? hint::file : 0) | (origin.rank ? hint::rank : 0);
    }
    const auto reached = features_.has_goal ? goal(after) : std::nullopt;
    const bool checks = in_check(after);
    if ((reached && reached->winner) || (checks && !has_legal_move(after))) hints |= hint::mate;
    const bool captures = (before.board.occupied() & move.victim().bit()) != 0;
    return spell_alone(pack(move), (captures ? sign::capture : 0) | (checks ? sign::check : 0), hints, notation, room);
}

}  // namespace movetext::games::chess
