#pragma once

#include <array>

#include "games/chess/square.hpp"

// Sliding attacks by multiplication ("kindergarten" bitboards): small tables, no branch, and no special instruction.
namespace movetext::games::chess {

template <class T>
using BySquare = std::array<T, 64>;

struct AttackTables {
    struct Lines {
        Bitboard rank, diagonal, antidiagonal;  // without the square itself
    };

    /// On an empty board, in the order of Role; a pawn's entry is empty.
    std::array<BySquare<Bitboard>, 6> reach;
    std::array<BySquare<Bitboard>, 2> pawn_attacks;
    /// Where a side's pawn stands if it can advance to the square, by one step or two. Only in horde does a pawn
    /// stand on the first rank, and there it may advance two squares.
    std::array<BySquare<Bitboard>, 2> pawn_starts;
    BySquare<Lines> lines;
    /// By file and the line's six inner squares; the files reached, on every rank.
    std::array<std::array<Bitboard, 64>, 8> across;
    /// By rank and the file's six inner squares; the squares reached on the a-file.
    std::array<std::array<Bitboard, 64>, 8> along;
    BySquare<BySquare<Bitboard>> between;
    BySquare<BySquare<Bitboard>> beyond;
};

extern const AttackTables tables;

constexpr std::size_t across_index(Bitboard men_on_line) {
    return (men_on_line * file_squares(1)) >> 58;
}
constexpr std::size_t along_index(Bitboard men_on_a_file) {
    return (men_on_a_file * 0x0080402010080400) >> 58;
}

[[gnu::always_inline]] inline Bitboard line_attacks(Square from, Bitboard line, Bitboard occupied) {
    return tables.across[from.file()][across_index(line & occupied)] & line;
}

[[gnu::always_inline]] inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    const AttackTables::Lines& lines = tables.lines[from.index()];
    return line_attacks(from, lines.diagonal, occupied) | line_attacks(from, lines.antidiagonal, occupied);
}

[[gnu::always_inline]] inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const Bitboard on_file = tables.along[from.rank()][along_index((occupied >> from.file()) & file_squares(0))];
    return line_attacks(from, tables.lines[from.index()].rank, occupied) | (on_file << from.file());
}

inline Bitboard pawn_attacks(Side side, Square from) {
    return tables.pawn_attacks[index(side)][from.index()];
}

/// The squares strictly between two on one line; empty if they share none.
inline Bitboard between(Square a, Square b) {
    return tables.between[a.index()][b.index()];
}

/// The squares behind `near`, as seen from `eye`; empty if they share no line.
inline Bitboard beyond(Square eye, Square near) {
    return tables.beyond[eye.index()][near.index()];
}

}  // namespace movetext::games::chess
