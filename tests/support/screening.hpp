#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace movetext::test {

struct Screening {
    std::string difference;  ///< empty if all is well
    std::uint64_t games = 0;
    std::uint64_t accepted = 0;  ///< by the instruction set that accepted fewest
};

/// Reads a text with the full reader, and through the screen on each instruction set that this processor has. Every
/// tag, node, finding and verdict must be the same.
Screening compare_screen(std::string_view text);

}  // namespace movetext::test
