#include "tools/stats/events/events.hpp"

#include <algorithm>

namespace movetext::stats {
namespace {

/// Near enough, for a date such as 20200131.
int days_of(int date) {
    return date / 10'000 * 365 + date / 100 % 100 * 30 + date % 100;
}

void add_editions(const std::string& event, const std::vector<const GameFacts*>& games,
                  std::vector<Edition>& editions) {
    constexpr int longest_pause = 183;
    std::vector<int> dates;
    for (const GameFacts* game : games) {
        if (game->date) dates.push_back(game->date->first);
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
    if (starts.size() <= 1 || event == "?") return editions.push_back({event, std::nullopt, games});

    const std::size_t first = editions.size();
    for (const int start : starts) editions.push_back({event, start / 10'000});
    editions.push_back({event});
    for (const GameFacts* game : games) {
        const auto later =
            game->date ? std::upper_bound(starts.begin(), starts.end(), game->date->first) - 1 : starts.end();
        editions[first + static_cast<std::size_t>(later - starts.begin())].games.push_back(game);
    }
    if (editions.back().games.empty()) editions.pop_back();
}

}  // namespace

void EventRules::see(const GameFacts& game) {
    if (game.event.empty() || game.variant == nullptr || game.variant->is_default ||
        game.basis == GameFacts::Basis::nothing)
        return;
    const auto [known, is_new] = variants_.try_emplace(game.event, game.basis, game.variant);
    if (game.basis > known->second.first) known->second = {game.basis, game.variant};
}

bool EventRules::is_in_doubt(const GameFacts& game) {
    if (game.event.empty() || game.variant == nullptr) return false;
    return game.basis == GameFacts::Basis::nothing ||
           (game.basis == GameFacts::Basis::first_guess && !game.variant->is_default);
}

void EventRules::settle(GameFacts& game) const {
    const auto known = variants_.find(game.event);
    if (!is_in_doubt(game) || known == variants_.end() || known->second.first <= game.basis) return;
    const games::Variant& own = *game.variant;
    const games::Variant& usual = *known->second.second;
    const bool alike =
        own.family == usual.family && own.first_mover == usual.first_mover && own.win_points == usual.win_points;
    if (game.basis == GameFacts::Basis::nothing || alike) game.set_variant(&usual);
}

std::vector<Edition> editions_of(const std::vector<GameFacts>& all) {
    std::map<std::string, std::vector<const GameFacts*>> events;
    for (const GameFacts& game : all) events[game.event.empty() ? "?" : game.event].push_back(&game);
    std::vector<Edition> editions;
    for (const auto& [event, games] : events) add_editions(event, games, editions);
    return editions;
}

}  // namespace movetext::stats
