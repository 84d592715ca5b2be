#include "tools/stats/events/pairing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "query/people/spellings.hpp"
#include "text/strings.hpp"
#include "tools/stats/events/knock_out.hpp"

namespace movetext::stats {
namespace {

/// The player's games in order. Those in a row against one opponent are joined, up to `most` of them.
std::vector<Encounter> in_order(const Standing& standing, std::size_t most) {
    std::vector<Encounter> games = standing.games;
    std::ranges::stable_sort(games, {}, [](const Encounter& one) { return time_of(*one.game); });
    std::vector<Encounter> joined;
    for (const Encounter& game : games) {
        if (!joined.empty() && joined.back().opponent == game.opponent && joined.back().games < most) {
            joined.back().join(game);
        } else {
            joined.push_back(game);
        }
    }
    return joined;
}

/// How many games in a row two players usually play.
std::size_t usual_match_length(const std::vector<Standing>& table) {
    std::vector<std::size_t> lengths;
    for (const Standing& standing : table) {
        for (const Encounter& match : in_order(standing, SIZE_MAX)) {
            if (!match.is_bye()) lengths.push_back(match.games);
        }
    }
    std::ranges::sort(lengths);
    return lengths.empty() ? 1 : lengths[lengths.size() / 2];
}

/// Numbers the rounds from 1 without gaps. Where the Round tags do not tell them apart, each player's games count as
/// the first rounds. Gives the number of rounds.
std::size_t number_rounds(std::vector<Standing>& table, std::size_t games_per_round) {
    std::set<std::size_t> written;
    bool usable = true;
    std::size_t most = 0;
    for (Standing& standing : table) {
        standing.rounds = in_order(standing, games_per_round);
        std::size_t last = 0;
        for (const Encounter& one : standing.rounds) {
            usable = usable && std::exchange(last, one.round) < one.round;
            written.insert(one.round);
        }
        most = std::max(most, standing.rounds.size());
    }
    const std::vector<std::size_t> numbers{written.begin(), written.end()};
    for (Standing& standing : table) {
        std::size_t count = 0;
        for (Encounter& one : standing.rounds) {
            const auto earlier = std::ranges::lower_bound(numbers, one.round) - numbers.begin();
            one.round = 1 + (usable ? static_cast<std::size_t>(earlier) : count++);
        }
    }
    return usable ? numbers.size() : most;
}

void note_double_pairings(const Standing& standing, std::size_t match_length, std::vector<std::string>& doubts) {
    const std::vector<Encounter> rounds = in_order(standing, match_length > 1 ? SIZE_MAX : 1);
    for (std::size_t i = 1, noted = 0; i < rounds.size(); ++i) {
        const std::size_t round = rounds[i].round;
        if (round > 0 && round == rounds[i - 1].round && std::exchange(noted, round) != round)
            doubts.push_back(fmt::format("{} is paired twice in round {}", standing.name, round));
    }
}

void note_unlike_a_swiss(const std::vector<Standing>& table, std::size_t rounds, const std::string& entrant,
                         std::vector<std::string>& doubts) {
    std::size_t at_the_end = 0;
    std::size_t with_gaps = 0;
    bool has_byes = false;
    std::string rematch;
    for (const Standing& standing : table) {
        at_the_end += standing.rounds.back().round == rounds ? 1 : 0;
        with_gaps += standing.rounds.back().round > standing.rounds.size() ? 1 : 0;
        std::set<std::size_t> met;
        for (const Encounter& one : standing.rounds) {
            has_byes |= one.is_bye();
            if (one.played && !met.insert(one.opponent).second && rematch.empty())
                rematch = standing.name + " and " + table[one.opponent].name;
        }
    }
    if (!rematch.empty()) doubts.push_back(rematch + " meet twice, so this may be no Swiss (see --pairing)");
    if (2 * at_the_end <= table.size())
        doubts.push_back(fmt::format("the last round has only {} of the {} {}s", at_the_end, table.size(), entrant));
    if (with_gaps > 0 && !has_byes) {
        doubts.push_back(
            fmt::format("a round is missing for {} who played later; a bye that is not in the file gives no points",
                        text::counted(with_gaps, entrant)));
    }
}

}  // namespace

Pairing pairing_of(const std::vector<Standing>& table) {
    const std::string type = text::lower_case(table.front().games.front().game->event_type);
    const auto says = [&](std::string_view word) { return type.find(word) != std::string::npos; };
    if (says("k.o") || says("knock")) return Pairing::knock_out;
    if (says("swiss")) return Pairing::swiss;
    return says("robin") ? Pairing::round_robin : pairing_as_it_looks(table);
}

Pairing pairing_as_it_looks(const std::vector<Standing>& table) {
    if (looks_like_knock_out(table)) return Pairing::knock_out;
    std::vector<Standing> copy = table;
    return table.size() <= number_rounds(copy, usual_match_length(table)) + 1 ? Pairing::round_robin : Pairing::swiss;
}

void arrange_rounds(std::vector<Standing>& table, Regulations& rules) {
    if (rules.pairing == Pairing::swiss) rules.games_per_round = usual_match_length(table);
    rules.rounds =
        rules.pairing == Pairing::knock_out ? arrange_knock_out(table) : number_rounds(table, rules.games_per_round);
}

std::vector<std::string> doubts_about(const std::vector<Standing>& table, const Regulations& rules,
                                      const std::string& entrant) {
    std::vector<std::string> doubts;
    query::Spellings spellings;
    const std::size_t match_length = usual_match_length(table);
    for (const Standing& standing : table) {
        if (rules.pairing != Pairing::knock_out) note_double_pairings(standing, match_length, doubts);
        if (entrant == "player") spellings.add(standing.name);
    }
    for (const auto& [one, other] : spellings.groups().fullest)
        doubts.push_back(fmt::format(R"("{}" and "{}" may be one player)", one, other));
    if (rules.pairing == Pairing::swiss) note_unlike_a_swiss(table, rules.rounds, entrant, doubts);
    const auto is_first = [](const Standing& standing) { return standing.place == 1; };
    if (rules.pairing == Pairing::knock_out && std::ranges::count_if(table, is_first) > 1)
        doubts.emplace_back("the games do not show who won the knock-out");
    const auto leaves_unbeaten = [](const Standing& one) {
        return one.place > 1 &&
               std::ranges::all_of(one.rounds, [](const Encounter& match) { return match.points > match.points_lost; });
    };
    if (const auto one = std::ranges::find_if(table, leaves_unbeaten);
        rules.pairing == Pairing::knock_out && one != table.end())
        doubts.push_back(one->name + " won every match and yet is not first, so games seem to be missing");
    return doubts;
}

}  // namespace movetext::stats
