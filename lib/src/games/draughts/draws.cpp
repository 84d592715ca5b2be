#include <fmt/format.h>

#include "games/draughts/rules.hpp"

namespace movetext::games::draughts {
namespace {

bool faces_lone_king(const State& state, Side stronger, const LoneKingLimit& limit) {
    const Bits force = state.pieces[index(stronger)];
    const Bits defence = state.pieces[index(~stronger)];
    if (count(defence) != 1 || (defence & state.kings) == 0 || (force & state.kings) == 0) return false;
    if (limit.kings_only && (force & ~state.kings) != 0) return false;
    return count(force) >= limit.fewest_pieces && count(force) <= limit.most_pieces;
}

}  // namespace

std::optional<std::string> Draughts::claimable_draw(Steps steps) const {
    for (const LoneKingLimit& limit : facts_.lone_king) {
        const std::size_t plies = 2 * static_cast<std::size_t>(limit.moves);
        if (steps.size() <= plies) continue;
        for (const Side stronger : {Side::white, Side::black}) {
            if (faces_lone_king(steps.back().state, stronger, limit) &&
                faces_lone_king(steps[steps.size() - 1 - plies].state, stronger, limit)) {
                return fmt::format("the limit of {} moves against a lone king", limit.moves);
            }
        }
    }
    return std::nullopt;
}

}  // namespace movetext::games::draughts
