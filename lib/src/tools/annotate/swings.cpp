#include "tools/annotate/swings.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "games/material.hpp"

namespace movetext::annotate {

int notable_material(const games::Layout& layout) {
    int least = INT_MAX;
    if (!games::has_material(layout)) return least;
    for (const games::PieceKind& kind : layout.pieces) {
        if (kind.value > 0) least = std::min(least, kind.shape == games::Shape::man ? kind.value : 2 * kind.value);
    }
    return least;
}

std::vector<std::size_t> find_swings(std::span<const int> balances, int notable) {
    constexpr std::size_t calm = 3;  // long enough for a check and its answer before the recapture
    std::vector<std::size_t> swings;
    for (std::size_t at = 1; at < balances.size(); ++at) {
        const int balance = balances[at];
        const int known = balances[swings.empty() ? 0 : swings.back()];
        if (std::abs(balance - known) < notable) continue;
        const auto next = balances.subspan(at + 1, std::min(calm, balances.size() - at - 1));
        if (std::all_of(next.begin(), next.end(), [&](int later) { return later == balance; })) swings.push_back(at);
    }
    return swings;
}

}  // namespace movetext::annotate
