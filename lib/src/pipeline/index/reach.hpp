#pragma once

#include <algorithm>
#include <climits>

#include "games/variant.hpp"
#include "query/search/target.hpp"

namespace movetext::pipeline::index {

/// How much of a main line a job needs.
struct Reach {
    int plies = INT_MAX;
    int captures = INT_MAX;  ///< from the usual start: after more, too few men are left for a match
    int least_plies = 0;     ///< which are needed whatever they capture

    /// Whether a line that has come so far is needed further.
    bool goes_past(int plies_played, int captures_made) const {
        return plies_played < plies && (captures_made <= captures || plies_played < least_plies);
    }

    /// As far as so many men are on the board; 0 stands for any number.
    static Reach down_to(int men, const games::Variant& variant, int least_plies = 0) {
        if (men == 0 || !variant.men_only_leave) return {};
        return {.captures = std::max(0, query::count_men(*variant.start()) - men), .least_plies = least_plies};
    }
};

}  // namespace movetext::pipeline::index
