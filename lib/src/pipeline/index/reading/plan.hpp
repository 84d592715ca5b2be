#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "pipeline/index/reading/cursor.hpp"

namespace movetext::pipeline::index {

/// What becomes of each game of a segment. Each set lies within the one before it.
struct Plan {
    GameSet selected;        ///< these are counted, and their findings reported
    GameSet replayed;        ///< their tags do not rule them out
    GameSet given;           ///< they are unpacked
    GameSet sure;            ///< they need no test
    GameSet unseen_matches;  ///< for Detail::count; these are not given
    std::vector<PositionTotals> totals;
    std::map<std::size_t, std::uint64_t> likes;  ///< by given game, as Contents::likes
};

/// It also sets the segment's reaches, and shows the search what a scan would have: the tags' names and the variants.
/// Throws io::Error on damage.
Plan plan_for(const Lookup& lookup, const Share& share, OpenSegment& open, GivenSoFar& so_far);

}  // namespace movetext::pipeline::index
