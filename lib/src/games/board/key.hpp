#pragma once

#include <cstdint>

namespace movetext::games {

/// Folds one word of a position into its key. Files store keys, so neither this function nor what a family folds
/// with it may change.
constexpr std::uint64_t fold_key(std::uint64_t key, std::uint64_t word) {
    key = (key ^ word) * 0x9E3779B97F4A7C15;
    key = (key ^ (key >> 32)) * 0xD6E8FEB86659FD93;
    return key ^ (key >> 32);
}

}  // namespace movetext::games
