#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/strings.hpp"

// The board as sets of squares, and where a disc may be placed.
namespace movetext::games::othello {

/// From 0 for a1, at the top left, along the rows to 63 for h8.
using Square = int;
using Discs = std::uint64_t;

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

constexpr Discs bit(Square square) {
    return Discs{1} << square;
}

constexpr std::optional<Square> parse_square(std::string_view name) {
    if (name.size() != 2) return std::nullopt;
    const int column = text::to_lower(name[0]) - 'a';
    const int row = name[1] - '1';
    if (column < 0 || column >= board_size || row < 0 || row >= board_size) return std::nullopt;
    return row * board_size + column;
}

inline std::string square_name(Square square) {
    return {static_cast<char>('a' + square % board_size), static_cast<char>('1' + square / board_size)};
}

/// The unbroken runs of enemy discs that start next to `from`, on the line whose squares are `Step` bits apart.
template <int Step>
struct Runs {
    constexpr Runs(Discs from, Discs enemy) {
        // A disc in column a or h is only ever flipped along its column; leaving it out stops a run from wrapping.
        constexpr Discs inner_columns = 0x7E7E7E7E7E7E7E7E;
        const Discs open = Step == board_size ? enemy : enemy & inner_columns;
        const Discs pairs = open & open << Step;
        up = open & from << Step;
        down = open & from >> Step;
        up |= open & up << Step;
        down |= open & down >> Step;
        for (int twice = 0; twice < 2; ++twice) {
            up |= pairs & up << 2 * Step;
            down |= pairs >> Step & down >> 2 * Step;
        }
    }

    constexpr Discs ends() const { return up << Step | down >> Step; }
    constexpr Discs closed_by(Discs own) const {
        return (up & -Discs{(up << Step & own) != 0}) | (down & -Discs{(down >> Step & own) != 0});
    }

    Discs up;
    Discs down;
};

/// The empty squares on which a disc of `own` would flip something.
constexpr Discs playable(Discs own, Discs enemy) {
    return ~(own | enemy) & (Runs<1>{own, enemy}.ends() | Runs<7>{own, enemy}.ends() | Runs<8>{own, enemy}.ends() |
                             Runs<9>{own, enemy}.ends());
}

constexpr Discs flipped_by(Square square, Discs own, Discs enemy) {
    const Discs disc = bit(square);
    return Runs<1>{disc, enemy}.closed_by(own) | Runs<7>{disc, enemy}.closed_by(own) |
           Runs<8>{disc, enemy}.closed_by(own) | Runs<9>{disc, enemy}.closed_by(own);
}

}  // namespace movetext::games::othello
