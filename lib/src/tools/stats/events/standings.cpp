#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "query/people/spellings.hpp"
#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"

namespace movetext::stats {
namespace {

std::vector<Encounter*> rounds_of(Standing& standing) {
    std::vector<Encounter*> rounds;
    for (auto* some : {&standing.encounters, &standing.byes}) {
        for (Encounter& encounter : *some) rounds.push_back(&encounter);
    }
    std::ranges::stable_sort(rounds, {}, &Encounter::round);
    return rounds;
}

/// Two games against one opponent with the colours reversed are a small match, and no mistake.
void warn_of_double_pairings(Standing& standing, std::vector<std::string>& warnings) {
    const std::vector<Encounter*> rounds = rounds_of(standing);
    std::size_t warned = 0;
    for (std::size_t i = 1; i < rounds.size(); ++i) {
        const Encounter& before = *rounds[i - 1];
        const Encounter& now = *rounds[i];
        const bool return_game = now.opponent == before.opponent && now.side != before.side;
        if (now.round == before.round && !return_game && std::exchange(warned, now.round) != now.round)
            warnings.push_back(fmt::format("{} is paired twice in round {}", standing.name, now.round));
    }
}

/// Numbers the rounds from 1 without gaps. Where the Round tags do not tell them apart, each player's games count as
/// the first rounds. Gives the number of rounds.
std::size_t renumber_rounds(std::vector<Standing>& table) {
    std::set<std::size_t> written;
    bool usable = true;
    std::size_t most = 0;
    for (Standing& standing : table) {
        std::size_t last = 0;
        for (const Encounter* one : rounds_of(standing)) {
            usable = usable && std::exchange(last, one->round) != one->round;
            written.insert(one->round);
        }
        most = std::max(most, standing.encounters.size() + standing.byes.size());
    }
    const std::vector<std::size_t> numbers{written.begin(), written.end()};
    for (Standing& standing : table) {
        std::size_t count = 0;
        for (Encounter* one : rounds_of(standing)) {
            const auto earlier = std::ranges::lower_bound(numbers, one->round) - numbers.begin();
            one->round = 1 + (usable ? static_cast<std::size_t>(earlier) : count++);
        }
    }
    return usable ? numbers.size() : most;
}

Regulations regulations_of(const Edition& edition, std::vector<Standing>& table) {
    constexpr int first_day_of_caps = 2026'03'01;
    Regulations rules{.rounds = renumber_rounds(table)};
    if (table.size() <= rules.rounds + 1) rules.pairing = Pairing::round_robin;
    if (const games::Variant* variant = edition.games.front()->variant) rules.win = variant->win_points;
    rules.caps_stand_ins = std::ranges::none_of(
        edition.games, [](const GameFacts* game) { return game->date && game->date->last < first_day_of_caps; });
    return rules;
}

std::vector<std::string> warnings_about(std::vector<Standing> table) {
    std::vector<std::string> warnings;
    query::Spellings spellings;
    for (const std::size_t row : break_ties(table, {Pairing::round_robin, 0, 1, true, {TieBreak::sonneborn_berger}})) {
        warn_of_double_pairings(table[row], warnings);
        spellings.add(table[row].name);
    }
    for (const auto& [one, other] : spellings.groups().fullest)
        warnings.push_back(fmt::format(R"("{}" and "{}" may be one player)", one, other));
    return warnings;
}

std::vector<TieBreak> usual_tie_breaks(Pairing pairing) {
    using enum TieBreak;
    if (pairing == Pairing::swiss) return {buchholz_cut1, buchholz, sonneborn_berger, wins};
    return {sonneborn_berger, direct_encounter, wins};
}

class Standings final : public EventReport {
public:
    Standings(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks)
        : pairing_{pairing}, tie_breaks_{std::move(tie_breaks)} {}

private:
    void write_event(const Edition& edition, Tournament& tournament, Json& event) override {
        std::vector<Standing>& table = tournament.standings;
        const std::vector<std::string> doubts = warnings_about(table);
        Regulations rules = regulations_of(edition, table);
        rules.pairing = pairing_.value_or(rules.pairing);
        rules.tie_breaks = tie_breaks_.empty() ? usual_tie_breaks(rules.pairing) : tie_breaks_;

        event["pairing"] = pairing_names[static_cast<std::size_t>(rules.pairing)].first;
        event["rounds"] = rules.rounds;
        for (const TieBreak tie_break : rules.tie_breaks)
            event["tiebreaks"].push_back(tie_break_names[static_cast<std::size_t>(tie_break)].first);
        if (!doubts.empty()) event["warnings"] = doubts;
        for (const std::size_t row : break_ties(table, rules)) {
            Json& player = event["players"].emplace_back(player_value(table[row], table));
            player["buchholz"] = table[row].buchholz;
            player["buchholz_cut1"] = table[row].buchholz_cut1;
            if (table[row].performance) player["performance"] = *table[row].performance;
        }
    }

    Section event_section(Json& event) const override {
        return {.table = table_of(event["players"], {{"Place", "place"},
                                                     {"Player", "name", Style::text},
                                                     {"Rating", "rating"},
                                                     {"Games", "games"},
                                                     {"Points", "points", Style::points},
                                                     {"BH-1", "buchholz_cut1", Style::points},
                                                     {"BH", "buchholz", Style::points},
                                                     {"SB", "sonneborn_berger", Style::hundredths},
                                                     {"Wins", "wins"},
                                                     {"Perf", "performance"}}),
                .notes = {fmt::format("{} of {}; ties are broken by {}",
                                      event["pairing"] == "swiss" ? "Swiss" : "Round robin",
                                      text::counted(event["rounds"], "round"), text::join(event["tiebreaks"], ", "))}};
    }

    std::string csv(Json value) const override {
        return csv_of(all_players(value), {"event", "place", "name", "rating", "games", "wins", "draws", "losses",
                                           "points", "buchholz", "buchholz_cut1", "sonneborn_berger", "performance"});
    }

    std::optional<Pairing> pairing_;
    std::vector<TieBreak> tie_breaks_;
};

}  // namespace

std::unique_ptr<Report> standings_report(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks) {
    return std::make_unique<Standings>(pairing, std::move(tie_breaks));
}

}  // namespace movetext::stats
