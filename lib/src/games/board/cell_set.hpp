#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace movetext::games {

/// `rank * files + file`, counted from the bottom left of the board as it is drawn unflipped.
using Cell = int;
inline constexpr Cell no_cell = -1;

/// A set of cells, with room for the largest board (12 by 12). A loop over it goes from the lowest cell up.
class CellSet {
public:
    constexpr CellSet() = default;
    /// Cells 0 to 63 as a bitboard.
    constexpr explicit CellSet(std::uint64_t first_cells) : words_{first_cells, 0, 0} {}

    constexpr void add(Cell cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
    constexpr bool has(Cell cell) const { return (words_[cell / 64] >> (cell % 64) & 1U) != 0; }
    constexpr bool any() const { return (words_[0] | words_[1] | words_[2]) != 0; }
    constexpr int count() const {
        const int low = std::popcount(words_[0]);
        return (words_[1] | words_[2]) == 0 ? low : low + std::popcount(words_[1]) + std::popcount(words_[2]);
    }

    /// Equal sets have equal digests, and on boards of up to 64 cells no others do.
    constexpr std::uint64_t digest() const { return words_[0] ^ std::rotl(words_[1], 21) ^ std::rotl(words_[2], 42); }

    friend constexpr CellSet operator|(CellSet a, CellSet b) {
        return {a.words_[0] | b.words_[0], a.words_[1] | b.words_[1], a.words_[2] | b.words_[2]};
    }
    friend constexpr CellSet operator&(CellSet a, CellSet b) {
        return {a.words_[0] & b.words_[0], a.words_[1] & b.words_[1], a.words_[2] & b.words_[2]};
    }
    /// The cells of `a` that are not in `b`.
    friend constexpr CellSet operator-(CellSet a, CellSet b) {
        return {a.words_[0] & ~b.words_[0], a.words_[1] & ~b.words_[1], a.words_[2] & ~b.words_[2]};
    }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
    friend constexpr bool operator==(CellSet a, CellSet b) { return !((a - b) | (b - a)).any(); }

    // The set is its own iterator.
    constexpr CellSet begin() const { return *this; }
    static constexpr CellSet end() { return {}; }
    constexpr Cell operator*() const {
        return static_cast<Cell>(64 * first_word()) + std::countr_zero(words_[first_word()]);
    }
    constexpr void operator++() {
        std::uint64_t& word = words_[first_word()];
        word &= word - 1;
    }

private:
    constexpr CellSet(std::uint64_t low, std::uint64_t middle, std::uint64_t high) : words_{low, middle, high} {}
    constexpr std::size_t first_word() const { return words_[0] != 0 ? 0 : words_[1] != 0 ? 1 : 2; }

    std::array<std::uint64_t, 3> words_{};
};

}  // namespace movetext::games
