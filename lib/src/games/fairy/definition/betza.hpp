#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "games/fairy/squares.hpp"

namespace movetext::games::fairy {

inline constexpr int unlimited_range = most_files - 1;

/// One way to move in one direction, seen from White's side.
struct Gait {
    Offset leap;
    int range = 1;  ///< the most leaps in a row; a hopper's are counted from its hurdle
    bool moves = false;
    bool captures = false;
    bool en_passant = false;
    bool initial = false;  ///< only from the double-step region
    bool lame = false;
    bool hops = false;
};

/// Reads Betza's notation, such as `mRcpR` or `fsW`; the error says what was not understood.
tl::expected<std::vector<Gait>, std::string> parse_betza(std::string_view betza);

}  // namespace movetext::games::fairy
