#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

#include "games/board/cell_set.hpp"
#include "games/board/side.hpp"

namespace movetext::games::chess {

/// A set of squares: bit 0 is a1, bit 7 is h1, bit 63 is h8.
using Bitboard = std::uint64_t;

class Square {
public:
    constexpr Square() = default;
    constexpr Square(int file, int rank) : index_{static_cast<std::uint8_t>(rank * 8 + file)} {}
    static constexpr Square at(int index) { return {index, 0}; }
    /// The lowest square of a set that is not empty.
    static constexpr Square first_of(Bitboard squares) { return at(__builtin_ctzll(squares)); }

    constexpr int file() const { return index_ % 8; }
    constexpr int rank() const { return index_ / 8; }
    constexpr std::size_t index() const { return index_; }
    constexpr Cell cell() const { return index_; }
    constexpr Bitboard bit() const { return Bitboard{1} << index_; }
    constexpr char file_letter() const { return static_cast<char>('a' + file()); }
    constexpr char rank_digit() const { return static_cast<char>('1' + rank()); }
    std::string name() const { return {file_letter(), rank_digit()}; }
    friend constexpr bool operator==(Square, Square) = default;

private:
    std::uint8_t index_ = 0;
};

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55;

constexpr Bitboard file_squares(int file) {
    return Bitboard{0x0101010101010101} << file;
}
constexpr Bitboard rank_squares(int rank) {
    return Bitboard{0xFF} << (8 * rank);
}
inline constexpr Bitboard end_ranks = rank_squares(0) | rank_squares(7);

constexpr int home_rank(Side side) {
    return side == Side::white ? 0 : 7;
}
constexpr bool several(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}
/// Every square if the condition holds, else none: a choice without a branch.
constexpr Bitboard only_if(bool condition) {
    return Bitboard{0} - static_cast<Bitboard>(condition);
}

constexpr Bitboard either(bool condition, Bitboard if_so, Bitboard if_not) {
    return if_not ^ ((if_so ^ if_not) & only_if(condition));
}

/// A set as a range, for `for (const Square square : Each{set})`.
struct Each {
    Bitboard rest;

    constexpr Each begin() const { return *this; }
    static constexpr Each end() { return {0}; }
    constexpr Square operator*() const { return Square::first_of(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    friend constexpr bool operator==(Each, Each) = default;
};

}  // namespace movetext::games::chess
