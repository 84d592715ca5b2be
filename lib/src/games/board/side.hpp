#pragma once

#include <cstddef>
#include <cstdint>

namespace movetext::games {

/// Red plays White's part in xiangqi. Which side starts is a fact of the variant.
enum class Side : std::uint8_t { white, black };

constexpr Side operator~(Side side) {
    return static_cast<Side>(static_cast<std::uint8_t>(side) ^ 1U);
}

constexpr std::size_t index(Side side) {
    return static_cast<std::size_t>(side);
}

}  // namespace movetext::games
