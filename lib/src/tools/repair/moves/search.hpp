#pragma once

#include <vector>

#include "tools/repair/moves/spelling.hpp"
#include "tools/repair/moves/walk.hpp"

namespace movetext::repair {

/// One game that the record may have meant.
struct Reading {
    std::vector<Slip> slips;  ///< in the order of the line
    double chance = 0;        ///< its share among all readings, and the chance that none of them is right
};

/// The readings under which a line with a refused move replays to its end, the likeliest first.
/// The position stands at the start of the line, and is left there.
std::vector<Reading> find_readings(const Sheet& sheet, const Line& line, games::Position& position,
                                   const Spelling& spelling, const Finish& finish, Budget& budget);

}  // namespace movetext::repair
