#include "tools/stats/events/editions.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace movetext::stats {
namespace {

/// Near enough, for a date such as 20200131.
int days_of(int date) {
    return date / 10'000 * 365 + date / 100 % 100 * 30 + date % 100;
}

/// Whether the same players went on with the next round, as after an event that had to be broken off.
bool resumes(const Edition& earlier, const Edition& later) {
    std::set<std::string_view> players;
    for (const GameFacts& game : earlier.games) players.insert(game.players.begin(), game.players.end());
    const std::size_t last_round = std::ranges::max_element(earlier.games, {}, &GameFacts::round)->round;
    return later.year && last_round > 0 &&
           std::ranges::min_element(later.games, {}, &GameFacts::round)->round == last_round + 1 &&
           std::ranges::all_of(later.games, [&](const GameFacts& game) {
               return players.contains(game.players[0]) && players.contains(game.players[1]);
           });
}

}  // namespace

std::vector<Edition> editions_of(const std::string& event, std::vector<GameFacts> games) {
    constexpr int longest_pause = 183;
    std::vector<int> dates;
    for (const GameFacts& game : games) {
        if (game.date) dates.push_back(game.date->first);
    }
    std::sort(dates.begin(), dates.end());
    // A year alone stands here as the first of January, and belongs with the rest of that year.
    const auto is_vague = [](int date) { return date % 10'000 == 101; };
    std::vector<int> starts;
    for (std::size_t i = 0; i < dates.size(); ++i) {
        const bool same_year = i > 0 && is_vague(dates[i - 1]) && dates[i - 1] / 10'000 == dates[i] / 10'000;
        if (i == 0 || (!same_year && days_of(dates[i]) - days_of(dates[i - 1]) > longest_pause))
            starts.push_back(dates[i]);
    }
    if (starts.size() <= 1 || event == "?") starts.clear();

    std::vector<Edition> editions(starts.size() + 1);
    for (std::size_t i = 0; i < starts.size(); ++i) editions[i].year = starts[i] / 10'000;
    for (GameFacts& game : games) {
        const auto start =
            game.date && !starts.empty() ? std::ranges::upper_bound(starts, game.date->first) - 1 : starts.end();
        editions[static_cast<std::size_t>(start - starts.begin())].games.push_back(std::move(game));
    }
    if (editions.back().games.empty()) editions.pop_back();
    for (std::size_t i = editions.size() - 1; i > 0; --i) {
        if (!resumes(editions[i - 1], editions[i])) continue;
        std::ranges::move(editions[i].games, std::back_inserter(editions[i - 1].games));
        editions.erase(editions.begin() + static_cast<std::ptrdiff_t>(i));
    }
    if (editions.size() == 1) editions[0].year.reset();
    return editions;
}

}  // namespace movetext::stats
