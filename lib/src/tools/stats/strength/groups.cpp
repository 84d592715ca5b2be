#include <algorithm>
#include <utility>

#include "tools/stats/strength/pool.hpp"

namespace movetext::stats {
namespace {

using Players = std::vector<std::uint32_t>;

/// Appends the players that arrows lead to from `start`, each after those beyond it, and uses those arrows up.
void visit_depth_first(std::uint32_t start, std::vector<Players>& arrows, std::vector<bool>& seen, Players& done) {
    if (seen[start]) return;
    seen[start] = true;
    for (Players path{start}; !path.empty();) {
        Players& onward = arrows[path.back()];
        while (!onward.empty() && seen[onward.back()]) onward.pop_back();
        if (onward.empty()) {
            done.push_back(path.back());
            path.pop_back();
        } else {
            seen[path.emplace_back(onward.back())] = true;
        }
    }
}

}  // namespace

/// They are the strongly connected components of "took points from", which Kosaraju's two passes find.
std::vector<Group> groups_of(std::size_t players, const std::vector<HeadToHead>& results) {
    std::vector<Players> took_from(players);
    std::vector<Players> gave_to(players);
    const auto add_arrow = [&](std::uint32_t taker, std::uint32_t giver) {
        took_from[taker].push_back(giver);
        gave_to[giver].push_back(taker);
    };
    for (const HeadToHead& result : results) {
        if (result.wins + result.draws > 0) add_arrow(result.first, result.second);
        if (result.losses + result.draws > 0) add_arrow(result.second, result.first);
    }
    Players order;
    std::vector<bool> seen(players);
    for (std::uint32_t player = 0; player < players; ++player) visit_depth_first(player, took_from, seen, order);

    std::vector<Group> groups;
    seen.flip();
    std::ranges::reverse(order);
    for (const std::uint32_t player : order) {
        Players members;
        visit_depth_first(player, gave_to, seen, members);
        std::ranges::sort(members);
        if (members.size() > 1) groups.push_back({std::move(members)});
    }
    std::ranges::sort(groups, {}, [](const Group& group) {
        return std::pair{~group.players.size(), group.players[0]};
    });

    std::vector<std::pair<Group*, std::uint32_t>> places(players);
    for (Group& group : groups) {
        for (std::uint32_t place = 0; place < group.players.size(); ++place)
            places[group.players[place]] = {&group, place};
    }
    for (const auto& [first, second, wins, draws, losses] : results) {
        if (Group* group = places[first].first; group != nullptr && group == places[second].first)
            group->results.push_back({places[first].second, places[second].second, wins, draws, losses});
    }
    return groups;
}

}  // namespace movetext::stats
