#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/side.hpp"

namespace movetext::games::draughts {

/// The number of a square's bit; Board says how they are laid out.
using Square = std::uint8_t;
/// A square that is in no set.
inline constexpr Square nowhere = 127;

/// A set of squares. Most boards use only the lower half, and are searched as NarrowBits.
using Bits = __uint128_t;
using NarrowBits = std::uint64_t;

constexpr Bits bit(Square square) {
    return Bits{1} << square;
}

constexpr bool has(Bits set, Square square) {
    return ((set >> square) & 1U) != 0;
}

constexpr Square lowest(NarrowBits set) {
    return static_cast<Square>(std::countr_zero(set));
}

constexpr Square lowest(Bits set) {
    const auto low = static_cast<NarrowBits>(set);
    return low != 0 ? lowest(low) : static_cast<Square>(64 + lowest(static_cast<NarrowBits>(set >> 64)));
}

constexpr int count(Bits set) {
    return std::popcount(static_cast<NarrowBits>(set)) + std::popcount(static_cast<NarrowBits>(set >> 64));
}

/// The plain moves that one king has just made in a row, where the rules limit them.
struct KingRun {
    Square king = nowhere;
    std::uint8_t moves = 0;
};

struct State {
    std::array<Bits, 2> pieces{};
    Bits kings = 0;
    int half_move = 0;
    int quiet_plies = 0;
    std::array<KingRun, 2> runs{};
    Side turn = Side::white;

    Bits own() const { return pieces[index(turn)]; }
    Bits enemy() const { return pieces[index(~turn)]; }
    Bits occupied() const { return pieces[0] | pieces[1]; }
};

/// Captures that differ only in their route are one move.
struct Move {
    Bits taken = 0;
    Square from = nowhere;
    Square to = nowhere;
    bool crowns = false;

    friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace movetext::games::draughts
