#pragma once

#include <array>
#include <cstdint>

#include "games/board/side.hpp"
#include "games/board/wide_bits.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::draughts {

/// The number of a square's bit; Board says how they are laid out.
using Square = std::uint8_t;
/// A square that is in no set.
inline constexpr Square nowhere = 127;

using namespace wide_bits;
using Bits = wide_bits::Set;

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
    bool alone = false;  ///< no other capture has the same ends; false if nobody has looked

    friend bool operator==(const Move& a, const Move& b) {
        return a.taken == b.taken && a.from == b.from && a.to == b.to && a.crowns == b.crowns;
    }
};

// The parts of a MoveCode: see Draughts::encode().
inline constexpr MoveCode takes_one = 1U << 15;
inline constexpr MoveCode takes_several = 1U << 16;

constexpr MoveCode code_of_ends(unsigned from, unsigned to, bool crowns) {
    return from | to << 7 | (crowns ? 1U << 14 : 0);
}

}  // namespace movetext::games::draughts
