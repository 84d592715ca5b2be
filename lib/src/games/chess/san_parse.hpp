#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "games/chess/state.hpp"
#include "games/notation/algebraic.hpp"

namespace movetext::games::chess {

/// A written move in the terms of an 8 by 8 board, before the position is consulted.
struct Written {
    Algebraic::Form form = Algebraic::Form::ordinary;
    Role role = Role::pawn;  ///< none for bare coordinates, which move whatever stands on the origin
    Role promotion = Role::none;
    Square to;
    Signs claimed = 0;
    Bitboard origins = all_squares;

    friend bool operator==(const Written&, const Written&) = default;
};

/// Any notation that parse_algebraic reads, if its squares and letters are those of chess.
std::optional<Written> parse_written(std::string_view word, int dialect);

/// Settles what only the board can tell: the role that bare coordinates move, and castling written as a king's move.
Written in_context(const State& state, Written written);

/// What each byte can mean in plain SAN.
struct SanTables {
    static constexpr std::uint8_t no = 0x80;

    std::array<std::uint8_t, 256> file, rank;  ///< its number, or `no`
    std::array<std::uint8_t, 256> role;        ///< a Role for a word that opens with it, or `no`
    std::array<Signs, 256> claim;              ///< for `+` and `#`
    std::array<Bitboard, 256> origins;         ///< the squares of a file or rank; none for other bytes
};

extern const SanTables san_tables;

/// A short cut for the shapes that make up nearly all moves (`e4`, `exd5`, `Nf3`, `Nbxd7+`), taken without a branch
/// that depends on the shape. Where it returns true, parse_written gives the same in English.
[[gnu::always_inline]] inline bool parse_plain_san(std::string_view word, Written& written) {
    const auto byte = [&](std::ptrdiff_t at) { return static_cast<unsigned char>(word[static_cast<std::size_t>(at)]); };
    const Signs check = san_tables.claim[static_cast<unsigned char>(word.back())];
    const auto square_at = static_cast<std::ptrdiff_t>(word.size()) - 2 - (check != 0);
    if (square_at < 0) return false;

    const unsigned role = san_tables.role[byte(0)];
    const unsigned file = san_tables.file[byte(square_at)];
    const unsigned rank = san_tables.rank[byte(square_at + 1)];
    const bool piece = role != index(Role::pawn);
    const bool capture = byte(square_at - (square_at != 0)) == 'x';
    const auto origin_size = static_cast<std::size_t>(square_at - piece - capture);
    // A pawn's word opens with its own file, so that its first letter is its origin in `e4` and `exd5` alike.
    const Bitboard origins = san_tables.origins[byte(piece)] | only_if(piece & (origin_size == 0));
    if (((role | file | rank) >= SanTables::no) | (origin_size > 1) | (origins == 0)) return false;

    written = {.role = static_cast<Role>(role),
               .to = Square{static_cast<int>(file), static_cast<int>(rank)},
               .claimed = static_cast<Signs>(check | (capture ? sign::capture : 0)),
               .origins = origins};
    return true;
}

/// The same for `g1f3`, as the decoders of other formats write a move. It gives what in_context() would, apart from
/// castling, which is then a king's move too long to be played.
inline bool parse_plain_coordinates(std::string_view word, const Board& board, Written& written) {
    if (word.size() != 4) return false;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(word[at]); };
    const std::array parts{san_tables.file[byte(0)], san_tables.rank[byte(1)], san_tables.file[byte(2)],
                           san_tables.rank[byte(3)]};
    if ((parts[0] | parts[1] | parts[2] | parts[3]) >= SanTables::no) return false;
    const Square from{parts[0], parts[1]};
    if ((board.occupied() & from.bit()) == 0) return false;
    written = {.role = board.role_at(from), .to = Square{parts[2], parts[3]}, .origins = from.bit()};
    return true;
}

}  // namespace movetext::games::chess
