#pragma once

#include <string_view>

namespace movetext::repair {

/// How unlikely something is: each bit halves its chance.
using Bits = double;

/// Writing down some wholly different move. No slip of the pen costs more.
inline constexpr Bits other_move_cost = 16;

/// How unlikely it is that someone who meant one move wrote the other. Neither has a check sign.
Bits typing_cost(std::string_view meant, std::string_view written);

}  // namespace movetext::repair
