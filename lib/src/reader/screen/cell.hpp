#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// What the passes of the screen hand to one another.
namespace movetext::reader::screen {

/// The most words, and so half-moves, in a game that the screen takes. A word gives at most two nodes.
inline constexpr std::size_t most_words = 2000;

/// What a word means for the side to move, as the bits of one number. Those of a move are laid out for the lanes.
namespace meaning {

using Bits = std::uint64_t;

/// Bits 0-19 are the move's code, without its origin. For a number they are the half-move that it announces, and for
/// a glyph its value.
inline constexpr Bits value = (1U << 20) - 1;
/// Bits 20-27 are the signs that playing the move showed. The lanes set them, and `failed`.
inline constexpr int signs_at = 20;
inline constexpr Bits failed = 1ULL << 28;
inline constexpr Bits opens_game = 1ULL << 29;
inline constexpr Bits closes_game = 1ULL << 30;
/// The word is spelt as the standard would if its signs are all that the move shows. The lanes clear it otherwise.
inline constexpr Bits verbatim = 1ULL << 31;

/// Bits 32-37 are the square on which the man lands; in castling, the king.
inline constexpr int square_at = 32;
/// Three bits each, as in Men: the man that moves, and the man that he is afterwards.
inline constexpr int mover_at = 38;
inline constexpr int lander_at = 41;
inline constexpr Bits by_pawn = 1ULL << 44;
inline constexpr Bits pawn_takes = 1ULL << 45;
inline constexpr Bits by_king = 1ULL << 46;
inline constexpr Bits castles = 1ULL << 47;
inline constexpr Bits claims_capture = 1ULL << 48;
inline constexpr Bits claims_check = 1ULL << 49;
inline constexpr Bits claims_mate = 1ULL << 50;

/// Of a move with `!` or `?`: three bits for the glyph, and three for the size of the move without it.
inline constexpr int mark_at = 51;
inline constexpr int size_at = 54;

enum class Kind : std::uint8_t { move, number, marked_move, glyph, result, other };
inline constexpr int kind_at = 60;

constexpr Bits of(Kind kind) {
    return Bits{static_cast<std::uint8_t>(kind)} << kind_at;
}
constexpr Kind kind_of(Bits bits) {
    return static_cast<Kind>(bits >> kind_at);
}

}  // namespace meaning

/// The men of both sides as three sets. A pawn is in none, a king in all, and a knight in `leaping` alone.
template <class Set>
struct Men {
    Set diagonal;
    Set straight;
    Set leaping;
};

/// The moves of many games, side by side: row N holds the Nth move of each lane. A row is `lanes` sets of squares and
/// then `lanes` meanings. A move's set holds the squares that it could come from, and after the lanes have run, the
/// one that it came from. Each game begins in an even row, so that White moves in all lanes at once.
struct Column {
    std::uint64_t* cell;
    std::size_t lanes;

    std::uint64_t& origins() const { return cell[0]; }
    meaning::Bits& meaning() const { return cell[lanes]; }
    Column below(std::size_t rows = 1) const { return {cell + 2 * lanes * rows, lanes}; }
};

/// Where a game stood after its last move.
struct LastPosition {
    Men<std::uint64_t> men;
    std::array<std::uint64_t, 2> sides;
    std::uint64_t en_passant;
};

}  // namespace movetext::reader::screen
