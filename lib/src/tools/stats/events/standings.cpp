#include "tools/stats/events/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/csv.hpp"
#include "query/people/spellings.hpp"
#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

struct Ranking {
    Regulations rules;
    std::vector<Standing> table;
    std::vector<std::size_t> order;  ///< of its rows
    std::vector<std::string> warnings;
};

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
            warnings.push_back(fmt::format("{} is paired twice in round {}", standing.player, now.round));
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
        edition.games, [](const Sample* game) { return game->date && game->date->last < first_day_of_caps; });
    return rules;
}

std::string_view name_of(TieBreak tie_break) {
    return tie_break_names[static_cast<std::size_t>(tie_break)].first;
}

std::string_view name_of(Pairing pairing) {
    return pairing_names[static_cast<std::size_t>(pairing)].first;
}

std::vector<std::string> names_of(const std::vector<TieBreak>& tie_breaks) {
    std::vector<std::string> names;
    names.reserve(tie_breaks.size());
    for (const TieBreak tie_break : tie_breaks) names.emplace_back(name_of(tie_break));
    return names;
}

std::string rating_text(int rating) {
    return rating != 0 ? std::to_string(rating) : "";
}

class Standings final : public EventReport {
public:
    Standings(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks)
        : pairing_{pairing}, tie_breaks_{std::move(tie_breaks)} {}

    void finish() override {
        EventReport::finish();
        for (const Event& event : events()) rankings_.push_back(ranking_of(event));
    }

    std::vector<std::string> warnings() const override {
        std::vector<std::string> all;
        for (std::size_t event = 0; event < rankings_.size(); ++event) {
            for (const std::string& warning : rankings_[event].warnings)
                all.push_back(events()[event].edition.title() + ": " + warning);
        }
        return all;
    }

    std::string as_csv() const override {
        std::string out =
            "event,place,name,rating,games,wins,draws,losses,points,buchholz,buchholz_cut1,sonneborn_berger,"
            "performance\n";
        for (std::size_t event = 0; event < rankings_.size(); ++event) {
            for (const std::size_t index : rankings_[event].order) {
                const Standing& own = rankings_[event].table[index];
                Row row{events()[event].edition.title(), std::to_string(own.place), own.player,
                        rating_text(own.rating)};
                for (const std::uint64_t count : {own.score.games(), own.score.wins, own.score.draws, own.score.losses})
                    row.push_back(std::to_string(count));
                for (const double sum : {own.score.points, own.buchholz, own.buchholz_cut1, own.sonneborn_berger})
                    row.push_back(number_text(sum));
                row.push_back(rating_text(own.performance.value_or(0)));
                formats::write_csv_row(row, out);
            }
        }
        return out;
    }

private:
    Ranking ranking_of(const Event& event) const {
        using enum TieBreak;
        Ranking ranking{.table = event.tournament.standings()};
        query::Spellings spellings;
        for (Standing& standing : ranking.table) {
            warn_of_double_pairings(standing, ranking.warnings);
            spellings.add(standing.player);
        }
        for (const auto& [one, other] : spellings.groups().fullest)
            ranking.warnings.push_back(fmt::format(R"("{}" and "{}" may be one player)", one, other));

        Regulations& rules = ranking.rules = regulations_of(event.edition, ranking.table);
        rules.pairing = pairing_.value_or(rules.pairing);
        rules.tie_breaks = !tie_breaks_.empty() ? tie_breaks_
                           : rules.pairing == Pairing::swiss
                               ? std::vector{buchholz_cut1, buchholz, sonneborn_berger, wins}
                               : std::vector{sonneborn_berger, direct_encounter, wins};
        ranking.order = break_ties(ranking.table, rules);
        return ranking;
    }

    std::string table_text(std::size_t event, bool color) const override {
        const auto& [rules, table, order, warnings] = rankings_[event];
        std::vector<Row> rows;
        for (const std::size_t index : order) {
            const Standing& own = table[index];
            rows.push_back({place_text(own), own.player, rating_text(own.rating), std::to_string(own.score.games()),
                            points_text(own.score.points), points_text(own.buchholz_cut1), points_text(own.buchholz),
                            fmt::format("{:.2f}", own.sonneborn_berger), std::to_string(own.score.wins),
                            rating_text(own.performance.value_or(0))});
        }
        const Row heading{"Place", "Player", "Rating", "Games", "Points", "BH-1", "BH", "SB", "Wins", "Perf"};
        return fmt::format("{}{} of {}; ties are broken by {}\n", text_table(heading, rows, "rl", color),
                           rules.pairing == Pairing::swiss ? "Swiss" : "Round robin",
                           text::counted(rules.rounds, "round"), text::join(names_of(rules.tie_breaks), ", "));
    }

    void write_table(std::size_t event, text::JsonOutput& json) const override {
        const auto& [rules, table, order, warnings] = rankings_[event];
        json.key("pairing").text(name_of(rules.pairing));
        json.key("rounds").count(rules.rounds);
        json.texts("tiebreaks", names_of(rules.tie_breaks));
        json.texts("warnings", warnings);
        json.key("players").begin_array();
        for (const std::size_t index : order) {
            const Standing& own = table[index];
            json.begin_object();
            write_standing(own, table, json);
            json.key("buchholz").real(own.buchholz);
            json.key("buchholz_cut1").real(own.buchholz_cut1);
            if (own.performance) json.key("performance").integer(*own.performance);
            json.end_object();
        }
        json.end_array();
    }

    std::optional<Pairing> pairing_;
    std::vector<TieBreak> tie_breaks_;
    std::vector<Ranking> rankings_;  ///< for each event
};

}  // namespace

std::unique_ptr<Report> standings_report(std::optional<Pairing> pairing, std::vector<TieBreak> tie_breaks) {
    return std::make_unique<Standings>(pairing, std::move(tie_breaks));
}

}  // namespace movetext::stats
