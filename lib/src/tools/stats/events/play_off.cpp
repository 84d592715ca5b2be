#include "tools/stats/events/play_off.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "tools/stats/events/tournament.hpp"

namespace movetext::stats {
namespace {

using Names = std::set<std::string_view>;

/// The most games that any two players had.
std::size_t longest_match(const std::vector<GameFacts>& games,
                          const std::function<bool(const GameFacts&)>& is_counted) {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> counts;
    std::size_t most = 0;
    for (const GameFacts& game : games) {
        if (is_counted(game) && !game.byes[0] && !game.byes[1])
            most = std::max(most, ++counts[std::minmax(game.players[0], game.players[1])]);
    }
    return most;
}

/// Whether the games from `start` on, which `few` played, are a play-off. A round that has only begun is none: its
/// players meet no more often than others did before.
bool is_play_off(const std::vector<GameFacts>& games, GameTime start, const Names& few) {
    const auto is_late = [&](const GameFacts& game) { return time_of(game) >= start; };
    std::map<std::string_view, double> points;
    std::map<std::string_view, Names> opponents;
    for (const GameFacts& game : games) {
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            if (is_late(game) || game.byes[index(side)]) continue;
            const std::string& name = game.players[index(side)];
            points[name] += game.points(side);
            if (few.contains(name)) opponents[name].insert(game.players[index(~side)]);
        }
    }
    // Among matches that were played side by side, the longest has no play-off at its end.
    if (few.size() >= points.size() || std::ranges::any_of(few, [&](auto name) { return opponents[name].size() < 2; }))
        return false;
    const auto is_among_few = [&](const GameFacts& game) {
        return few.contains(game.players[0]) && few.contains(game.players[1]);
    };
    if (longest_match(games, is_among_few) <= longest_match(games, std::not_fn(is_late))) return false;
    if (2 * few.size() <= points.size() && longest_match(games, is_late) > 1) return true;
    return std::ranges::all_of(games, [&](const GameFacts& game) {
        return !is_late(game) || points[game.players[0]] == points[game.players[1]];
    });
}

}  // namespace

std::vector<GameFacts> take_play_off(std::vector<GameFacts>& games) {
    constexpr std::size_t most_players = 16;
    std::map<GameTime, Names, std::greater<>> rounds;  // the last first
    for (const GameFacts& game : games) {
        for (const std::string& name : game.players) {
            if (!name.empty()) rounds[time_of(game)].insert(name);
        }
    }
    std::optional<GameTime> start;
    Names few;
    GameTime later;
    for (const auto& [time, players] : rounds) {
        const bool brings_others = !std::ranges::includes(few, players);
        if (brings_others && !few.empty() && is_play_off(games, later, few)) start = later;
        few.insert(players.begin(), players.end());
        if (few.size() > most_players) break;
        later = time;
    }
    if (!start) return {};
    const auto late = std::stable_partition(games.begin(), games.end(),
                                            [&](const GameFacts& game) { return time_of(game) < *start; });
    std::vector<GameFacts> play_off{late, games.end()};
    games.erase(late, games.end());
    return play_off;
}

}  // namespace movetext::stats
