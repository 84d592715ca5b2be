#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/verdicts.hpp"

// What the passes of the screen hand to one another.
namespace movetext::reader::screen {

inline constexpr std::size_t lanes = 8;

// The screen leaves larger games to the reader.
inline constexpr std::size_t most_words = 8000;
inline constexpr std::size_t most_depth = 32;

/// A move, as the bits of one number. The lanes play it, and put their findings in its place.
using Cell = std::uint64_t;

namespace cell {

/// Bits 0-19 are the move's code. At first its origin holds the file and the rank that the word names, if any.
inline constexpr Cell code = (1U << 20) - 1;
inline constexpr int to_at = 6;
/// From bit 20 on: the four lowest signs, as the word claims them; afterwards, all eight as the move showed them.
inline constexpr int signs_at = 20;
constexpr Cell of(games::Signs signs) {
    return Cell{signs} << signs_at;
}

// Before the lanes have run.
inline constexpr Cell names_file = 1ULL << 24;
inline constexpr Cell names_rank = 1ULL << 25;
/// Three bits each, as in Board: the man that moves, and the man that he is afterwards.
inline constexpr int mover_at = 26;
inline constexpr int lander_at = 29;
inline constexpr Cell pawn_takes = 1ULL << 32;
inline constexpr Cell castles = 1ULL << 33;
inline constexpr Cell is_move = 1ULL << 34;

// Orders for its lane.
inline constexpr Cell loads = 1ULL << 40;  ///< the position in a slot, before the move
inline constexpr Cell saves = 1ULL << 41;  ///< the position before the move, in a slot
inline constexpr Cell ends_line = 1ULL << 42;
inline constexpr Cell ends_game = 1ULL << 43;
inline constexpr Cell in_variation = 1ULL << 44;
inline constexpr int slot_at = 48;

// Afterwards, beside `in_variation`.
inline constexpr int hints_at = 28;
inline constexpr Cell failed = 1ULL << 32;

}  // namespace cell

/// A position, as sets of squares. A pawn is in none of the first three, a king in all, and a knight in `leaping`
/// alone.
enum Part : std::uint8_t {
    diagonal,
    straight,
    leaping,
    white_men,
    black_men,
    castling,
    en_passant,
    quiet_plies,
    parts
};
template <class Set>
using Board = std::array<Set, parts>;

/// The position after a move that ends a game, or that may be mate.
struct Snapshot {
    Board<std::uint64_t> board;
    Cell written;     ///< the move, before it was played
    Cell so_far;      ///< what the lanes have made of the game's moves, all bits together
    std::size_t row;  ///< in the grid
};

}  // namespace movetext::reader::screen
