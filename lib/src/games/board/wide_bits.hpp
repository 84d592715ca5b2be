#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/board/key.hpp"

// Sets of up to 128 squares, for boards that do not fit a machine word.
namespace movetext::games::wide_bits {

using Set = __uint128_t;

/// A look-up is quicker than a 128-bit shift by a variable.
inline constexpr auto single_bits = [] {
    std::array<Set, 128> table{};
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = Set{1} << i;
    return table;
}();

constexpr Set bit(int square) {
    return single_bits[square];
}

constexpr bool has(Set set, int square) {
    return (set & bit(square)) != 0;
}

constexpr Set without_lowest(Set set) {
    return set & (set - 1);
}

constexpr std::uint8_t lowest(std::uint64_t set) {
    return static_cast<std::uint8_t>(std::countr_zero(set));
}

constexpr std::uint8_t lowest(Set set) {
    const auto low = static_cast<std::uint64_t>(set);
    const bool in_high_half = low == 0;
    return lowest(in_high_half ? static_cast<std::uint64_t>(set >> 64) : low) + (in_high_half ? 64 : 0);
}

constexpr int count(Set set) {
    return std::popcount(static_cast<std::uint64_t>(set)) + std::popcount(static_cast<std::uint64_t>(set >> 64));
}

constexpr std::uint64_t fold(std::uint64_t key, Set set) {
    return fold_key(fold_key(key, static_cast<std::uint64_t>(set)), static_cast<std::uint64_t>(set >> 64));
}

}  // namespace movetext::games::wide_bits
