#include "games/chess/san_write.hpp"

#include <algorithm>

#include "games/chess/rules.hpp"
#include "games/notation/algebraic.hpp"
#include "text/strings.hpp"

namespace movetext::games::chess {
namespace {

constexpr Notation long_algebraic = own_notation(0);
constexpr Notation figurines = own_notation(1);
constexpr Notation first_language = own_notation(2);

using text::ShortText;

constexpr ShortText letter(char one) {
    return ShortText{{&one, 1}};
}

constexpr auto square_names = [] {
    std::array<ShortText, 64> names;
    for (const Square square : Each{all_squares})
        names[square.index()] = letter(square.file_letter()) + letter(square.rank_digit());
    return names;
}();

/// What SAN has before the destination, by the role, by hint::file, hint::rank and a capture, and by the origin.
constexpr auto openings = [] {
    std::array<std::array<std::array<ShortText, 64>, 8>, 6> all;
    for (const Role role : all_roles) {
        for (const Square from : Each{all_squares}) {
            for (unsigned form = 0; form < 8; ++form) {
                const bool pawn = role == Role::pawn;
                const bool captures = form >= 4;
                ShortText& opening = all[index(role)][form][from.index()];
                if (!pawn) opening = letter(letter_of(role));
                if (pawn ? captures : (form & hint::file) != 0) opening = opening + letter(from.file_letter());
                if (!pawn && (form & hint::rank) != 0) opening = opening + letter(from.rank_digit());
                if (captures) opening = opening + letter('x');
            }
        }
    }
    return all;
}();

constexpr std::array check_signs{ShortText{}, letter('+'), letter('#'), letter('#')};

constexpr std::size_t check_index(Signs made, Hints hints) {
    return ((made & sign::check) | (hints & hint::mate)) / 2;
}

/// The destination with each of the check_signs.
constexpr auto closings = [] {
    std::array<std::array<ShortText, 64>, check_signs.size()> all;
    for (std::size_t at = 0; at < 64 * all.size(); ++at)
        all[at / 64][at % 64] = square_names[at % 64] + check_signs[at / 64];
    return all;
}();

/// Right for a move that only takes a man from one square to another.
[[gnu::always_inline]] inline Spellings plain_spellings(Move move, Signs made, Hints hints, std::size_t check = 0) {
    const unsigned form = (hints & (hint::file | hint::rank)) | (made & sign::capture) * 4U;
    // The first rank stands for the others where it can, so that little of the table is in use.
    const unsigned origin = move.from.index() & ((hints & hint::rank) != 0 ? 63U : 7U);
    return {openings[index(move.role)][form][origin] + closings[check][move.to.index()],
            square_names[move.from.index()].then<2>(square_names[move.to.index()])};
}

Spellings special_spellings(Move move, Signs made, Hints hints) {
    const ShortText to = square_names[move.to.index()];
    if (is_drop(move)) {
        const ShortText drop = letter(letter_of(move.role)) + letter('@') + to;
        return {drop, drop};
    }
    if (move.kind == Move::Kind::pass) return {ShortText{"--"}, ShortText{"0000"}};
    if (move.kind == Move::Kind::castling) {
        const ShortText landing = (hints & hint::shuffled) != 0 ? to : square_names[move.castled_king().index()];
        return {ShortText{move.kingside() ? "O-O" : "O-O-O"}, square_names[move.from.index()] + landing};
    }
    const Spellings plain = plain_spellings(move, made, hints);
    if (move.promotion == Role::none) return plain;
    return {plain.standard + letter('=') + letter(letter_of(move.promotion)),
            plain.coordinates + letter(text::to_lower(letter_of(move.promotion)))};
}

/// A function of its own, so that the usual move saves no registers.
[[gnu::noinline]] Spellings special_spellings_with_check(MoveCode code, Signs made, Hints hints) {
    const Spellings words = special_spellings(unpack(code), made, hints);
    return {words.standard + check_signs[check_index(made, hints)], words.coordinates};
}

std::string_view letters_of(Role role, Notation notation) {
    if (notation == figurines) return std::array{"♙", "♘", "♗", "♖", "♕", "♔"}[index(role)];
    const auto language =
        notation == long_algebraic ? 0 : static_cast<int>(notation) - static_cast<int>(first_language);
    return piece_languages()[language].letters[index(Role::king) - index(role)];
}

}  // namespace

std::vector<std::pair<std::string, Notation>> notations() {
    std::vector<std::pair<std::string, Notation>> all{{"lan", long_algebraic}, {"figurine", figurines}};
    for (const PieceLanguage& language : piece_languages()) {
        all.emplace_back(language.code, own_notation(static_cast<int>(all.size())));
    }
    return all;
}

Spellings spellings_of(MoveCode code, Signs made, Hints hints) {
    const Move move = unpack(code);
    if (is_plain(move) && move.from != move.to) [[likely]] {
        return plain_spellings(move, made, hints, check_index(made, hints));
    }
    return special_spellings_with_check(code, made, hints);
}

ShortText spell_with_origin(Role role, Square from, Square to, Signs made) {
    return plain_spellings({from, to, role}, made, hint::file | hint::rank).standard;
}

std::string_view spell_alone(MoveCode code, Signs made, Hints hints, Notation notation, std::array<char, 16>& room) {
    const Move move = unpack(code);
    const bool in_full = notation == long_algebraic && move.kind <= Move::Kind::en_passant && !is_drop(move);
    const Spellings words = spellings_of(code, made, hints);
    if (notation < Notation::first_own)
        return (notation == Notation::standard ? words.standard : words.coordinates).in(room.data());
    std::string san{words.standard.in(room.data())};
    if (in_full) {
        const std::size_t origin = move.role == Role::pawn ? 0 : 1;
        san.replace(origin, san.rfind(move.to.name()) - origin,
                    move.from.name() + ((made & sign::capture) != 0 ? 'x' : '-'));
    }
    char* end = room.data();
    for (const char& byte : std::string_view{san}.substr(san.starts_with('P') ? 1 : 0))
        end = std::ranges::copy(
                  role_of(byte) == Role::none ? std::string_view{&byte, 1} : letters_of(role_of(byte), notation), end)
                  .out;
    return {room.data(), end};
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
