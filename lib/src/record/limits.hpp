#pragma once

#include <cstddef>

// Bounds on one game, far above real use. They keep time linear and memory constant on any input.
namespace movetext::record::limits {

inline constexpr std::size_t game_bytes = 16 << 20;
inline constexpr std::size_t json_bytes = 16 * game_bytes;  ///< so that the JSON of any game reads back
inline constexpr std::size_t comment_bytes = 1 << 20;
inline constexpr std::size_t tag_bytes = 64 << 10;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t variation_depth = 500;
inline constexpr std::size_t line_plies = 50'000;   ///< from the start, along any one line of play
inline constexpr std::size_t game_plies = 500'000;  ///< in all its variations together
inline constexpr std::size_t json_depth = 4 * variation_depth + 16;
inline constexpr std::size_t json_keys = 2 * tags;  ///< in one object
inline constexpr std::size_t findings = 100;

}  // namespace movetext::record::limits
