#pragma once

#include <vector>

#include "tools/repair/moves/spelling.hpp"
#include "tools/repair/moves/walk.hpp"

namespace movetext::repair {

/// That there is a slip at some given move, before asking which.
inline constexpr Bits any_slip_cost = 6;
/// No slip costs less.
inline constexpr Bits least_slip_cost = any_slip_cost + 0.5;

/// Every slip that might have produced this entry. The position stands before it.
/// `number_jump` is as Walk gives it.
std::vector<Slip> guess_slips(const Line& line, std::size_t at, games::Position& position, const Spelling& spelling,
                              int number_jump);

}  // namespace movetext::repair
