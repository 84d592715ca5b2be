#include "tools/stats/events/knock_out.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace movetext::stats {
namespace {

using Matches = std::vector<Encounter>;

/// For each player, a match for each opponent, in order.
std::vector<Matches> matches_of(const std::vector<Standing>& table) {
    std::vector<Matches> all;
    for (const Standing& standing : table) {
        Matches games = standing.games;
        std::ranges::stable_sort(games, {}, [](const Encounter& one) {
            return std::pair{time_of(*one.game), one.game->date ? one.game->date->first : 0};
        });
        Matches& matches = all.emplace_back();
        std::map<std::size_t, std::size_t> places;
        for (const Encounter& game : games) {
            if (game.is_bye()) continue;
            const auto [place, is_new] = places.try_emplace(game.opponent, matches.size());
            is_new ? matches.push_back(game) : matches[place->second].join(game);
        }
    }
    return all;
}

bool goes_on(const Matches& own, std::size_t opponent) {
    return own.back().opponent != opponent;
}

/// A match is a round later than the last one of either player. That holds whatever the Round tags count, and for
/// seeds who enter late.
void number_matches(std::vector<Matches>& all) {
    constexpr int most_rounds = 32;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> rounds;
    bool changed = true;
    for (int pass = 0; std::exchange(changed, false) && pass < most_rounds; ++pass) {
        for (std::size_t row = 0; row < all.size(); ++row) {
            std::size_t last = 0;
            for (Encounter& match : all[row]) {
                std::size_t& round = rounds[std::minmax(row, match.opponent)];
                changed |= round <= last;
                last = match.round = round = std::max(round, last + 1);
            }
        }
    }
}

/// Where games are missing, the chain of matches is too short. Tags that give each match one round then know better.
bool tags_number_matches(const std::vector<Standing>& table) {
    return std::ranges::all_of(table, [](const Standing& standing) {
        std::map<std::size_t, std::size_t> opponents;
        std::map<std::size_t, std::size_t> rounds;
        return std::ranges::all_of(standing.games, [&](const Encounter& one) {
            return one.is_bye() ||
                   (one.round > 0 && opponents.emplace(one.round, one.opponent).first->second == one.opponent &&
                    rounds.emplace(one.opponent, one.round).first->second == one.round);
        });
    });
}

}  // namespace

bool looks_like_knock_out(const std::vector<Standing>& table) {
    const std::vector<Matches> all = matches_of(table);
    std::size_t eliminations = 0;
    std::size_t exceptions = 0;
    bool winners_meet = false;
    std::set<std::size_t> lengths;
    for (std::size_t row = 0; row < all.size(); ++row) {
        for (const Encounter& match : all[row]) {
            const Matches& other = all[match.opponent];
            winners_meet |= &match != all[row].data() && other.front().opponent != row;
            lengths.insert(match.games);
            if (!goes_on(all[row], match.opponent)) continue;
            // A level match may have been decided by an Armageddon game.
            const bool won = match.points > match.points_lost || (match.points == match.points_lost && match.games > 1);
            if (goes_on(other, row)) {
                exceptions += row < match.opponent ? 1 : 0;
            } else {
                ++(won ? eliminations : exceptions);
            }
        }
    }
    // The losers of the semi-finals may go on to a match for third place. Among four players only the matches' lengths
    // then tell the event from two rounds of any other.
    const auto has_two = [](const Matches& own) { return own.size() == 2; };
    if (all.size() == 4 && std::ranges::all_of(all, has_two)) return lengths.size() > 1;
    return winners_meet && eliminations > exceptions && exceptions <= 2 + eliminations / 8;
}

std::size_t arrange_knock_out(std::vector<Standing>& table) {
    std::vector<Matches> all = matches_of(table);
    if (!tags_number_matches(table)) number_matches(all);
    std::size_t rounds = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Matches& own = table[row].rounds = all[row];
        if (own.empty()) continue;
        rounds = std::max(rounds, own.back().round);
        const auto lost = std::ranges::find_if(own, [&](const Encounter& match) {
            const bool stays = goes_on(own, match.opponent);
            return stays != goes_on(all[match.opponent], row) ? !stays
                                                              : !match.open && match.points < match.points_lost;
        });
        const bool won_since = own.back().points > own.back().points_lost && lost != own.end() - 1;
        table[row].progress = lost == own.end() ? static_cast<double>(own.back().round) + 0.5
                                                : static_cast<double>(lost->round) + (won_since ? 0.25 : 0);
    }
    return rounds;
}

}  // namespace movetext::stats
