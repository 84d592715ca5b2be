#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/strings.hpp"

namespace movetext::games::fairy {

inline constexpr int most_files = 12;
inline constexpr int most_ranks = 10;
inline constexpr int square_count = most_files * most_ranks;

/// `rank * most_files + file` on a board of any size, so that a region means the same on all of them.
using Square = std::uint8_t;
inline constexpr Square nowhere = 127;

constexpr Square square_at(int file, int rank) {
    return static_cast<Square>(rank * most_files + file);
}
constexpr int file_of(Square square) {
    return square % most_files;
}
constexpr int rank_of(Square square) {
    return square / most_files;
}
constexpr char file_letter(Square square) {
    return static_cast<char>('a' + file_of(square));
}

inline std::string square_name(Square square) {
    return file_letter(square) + std::to_string(rank_of(square) + 1);
}

constexpr std::optional<Square> parse_square(std::string_view name) {
    if (name.empty() || name[0] < 'a' || name[0] >= 'a' + most_files) return std::nullopt;
    const std::optional<int> rank = text::parse_count(name.substr(1));
    if (!rank || *rank < 1 || *rank > most_ranks) return std::nullopt;
    return square_at(name[0] - 'a', *rank - 1);
}

struct Offset {
    int files = 0;
    int ranks = 0;

    static constexpr Offset between(Square from, Square to) {
        return {file_of(to) - file_of(from), rank_of(to) - rank_of(from)};
    }
    /// For a step that is known to stay on the board.
    constexpr Square from(Square square) const { return static_cast<Square>(square + ranks * most_files + files); }
    constexpr bool orthogonal() const { return files == 0 || ranks == 0; }
    constexpr Offset operator-() const { return {-files, -ranks}; }
    friend constexpr Offset operator*(Offset offset, int times) { return {offset.files * times, offset.ranks * times}; }
    friend constexpr bool operator==(Offset, Offset) = default;
};

inline constexpr std::array<Offset, 4> orthogonals{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// `nowhere` if that leaves the largest board.
constexpr Square shifted(Square square, Offset offset) {
    const int file = file_of(square) + offset.files;
    const int rank = rank_of(square) + offset.ranks;
    return file >= 0 && file < most_files && rank >= 0 && rank < most_ranks ? square_at(file, rank) : nowhere;
}

/// A set of squares that is its own iterator. No set holds `nowhere`.
class SquareSet {
    __extension__ using Bits = unsigned __int128;

public:
    constexpr SquareSet() = default;
    static constexpr SquareSet of(Square square) { return SquareSet{Bits{1} << square} & all(); }
    static constexpr SquareSet all() { return SquareSet{(Bits{1} << square_count) - 1}; }
    static constexpr SquareSet rank(int rank) { return SquareSet{first_rank << (rank * most_files)}; }
    static constexpr SquareSet file(int file) { return SquareSet{first_file << file}; }

    constexpr bool has(Square square) const { return ((word(square / 64) >> (square % 64)) & 1U) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(word(0)) + std::popcount(word(1)); }
    constexpr std::uint64_t word(int half) const { return static_cast<std::uint64_t>(half == 0 ? bits_ : bits_ >> 64); }
    constexpr void add(Square square) { *this |= of(square); }
    constexpr void remove(Square square) { *this = *this - of(square); }

    constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
    friend constexpr SquareSet operator|(SquareSet a, SquareSet b) { return SquareSet{a.bits_ | b.bits_}; }
    friend constexpr SquareSet operator&(SquareSet a, SquareSet b) { return SquareSet{a.bits_ & b.bits_}; }
    friend constexpr SquareSet operator-(SquareSet a, SquareSet b) { return SquareSet{a.bits_ & ~b.bits_}; }
    friend constexpr bool operator==(SquareSet, SquareSet) = default;

    constexpr SquareSet begin() const { return *this; }
    static constexpr SquareSet end() { return {}; }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    constexpr Square operator*() const { return first(); }
    constexpr Square first() const {
        return static_cast<Square>(word(0) != 0 ? std::countr_zero(word(0)) : 64 + std::countr_zero(word(1)));
    }

private:
    static constexpr Bits first_rank = (Bits{1} << most_files) - 1;
    static constexpr Bits first_file = ((Bits{1} << square_count) - 1) / first_rank;

    constexpr explicit SquareSet(Bits bits) : bits_{bits} {}
    Bits bits_ = 0;
};

}  // namespace movetext::games::fairy
