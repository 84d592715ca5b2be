#include "tools/stats/events/events.hpp"

#include <algorithm>

namespace movetext::stats {
namespace {

/// Near enough, for a date such as 20200131.
int days_of(int date) {
    return date / 10'000 * 365 + date / 100 % 100 * 30 + date % 100;
}

void add_editions(const std::string& event, const std::vector<const Sample*>& games, std::vector<Edition>& editions) {
    constexpr int longest_pause = 183;
    std::vector<int> dates;
    for (const Sample* game : games) {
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
    for (const Sample* game : games) {
        const auto later =
            game->date ? std::upper_bound(starts.begin(), starts.end(), game->date->first) - 1 : starts.end();
        editions[first + static_cast<std::size_t>(later - starts.begin())].games.push_back(game);
    }
    if (editions.back().games.empty()) editions.pop_back();
}

}  // namespace

void EventRules::see(const Sample& sample) {
    if (sample.event.empty() || sample.variant == nullptr || sample.variant->is_default ||
        sample.basis == Sample::Basis::nothing)
        return;
    const auto [known, is_new] = variants_.try_emplace(sample.event, sample.basis, sample.variant);
    if (sample.basis > known->second.first) known->second = {sample.basis, sample.variant};
}

bool EventRules::is_in_doubt(const Sample& sample) {
    if (sample.event.empty() || sample.variant == nullptr) return false;
    return sample.basis == Sample::Basis::nothing ||
           (sample.basis == Sample::Basis::first_guess && !sample.variant->is_default);
}

void EventRules::settle(Sample& sample) const {
    const auto known = variants_.find(sample.event);
    if (!is_in_doubt(sample) || known == variants_.end() || known->second.first <= sample.basis) return;
    const games::Variant& own = *sample.variant;
    const games::Variant& usual = *known->second.second;
    const bool alike =
        own.family == usual.family && own.first_mover == usual.first_mover && own.win_points == usual.win_points;
    if (sample.basis == Sample::Basis::nothing || alike) sample.set_variant(&usual);
}

std::vector<Edition> editions_of(const std::vector<Sample>& samples) {
    std::map<std::string, std::vector<const Sample*>> events;
    for (const Sample& sample : samples) events[sample.event.empty() ? "?" : sample.event].push_back(&sample);
    std::vector<Edition> editions;
    for (const auto& [event, games] : events) add_editions(event, games, editions);
    return editions;
}

}  // namespace movetext::stats
