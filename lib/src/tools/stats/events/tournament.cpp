#include "tools/stats/events/tournament.hpp"

#include <algorithm>

namespace movetext::stats {
namespace {

std::pair<double, double> merit_of(const Standing& standing) {
    return {standing.score.points, standing.sonneborn_berger};
}

void share_places(std::vector<Standing>& table) {
    for (std::size_t first = 0, end = 0; first < table.size(); first = end) {
        while (end < table.size() && merit_of(table[end]) == merit_of(table[first])) ++end;
        for (std::size_t row = first; row < end; ++row) {
            table[row].place = first + 1;
            table[row].last_place = end;
        }
    }
}

}  // namespace

std::size_t Tournament::entry_of(const std::string& player) {
    const auto [entry, is_new] = entries_.try_emplace(player, players_.size());
    if (is_new) players_.push_back({player});
    return entry->second;
}

void Tournament::add(const Sample& sample, bool played) {
    for (const games::Side side : {games::Side::white, games::Side::black}) {
        if (!sample.byes[index(~side)]) continue;
        const std::size_t entry = entry_of(sample.players[index(side)]);
        players_[entry].byes.push_back({SIZE_MAX, side, sample.points(side), sample.round});
        return players_[entry].score.add(sample, side);
    }
    ++games_;
    const std::array entries{entry_of(sample.players[0]), entry_of(sample.players[1])};
    for (const games::Side side : {games::Side::white, games::Side::black}) {
        Standing& own = players_[entries[index(side)]];
        if (own.rating == 0) own.rating = sample.ratings[index(side)].value_or(0);
        own.score.add(sample, side);
        Encounter& encounter =
            own.encounters.emplace_back(Encounter{entries[index(~side)], side, std::nullopt, sample.round, played});
        if (sample.winner != Winner::open) encounter.points = sample.points(side);
    }
}

std::vector<Standing> Tournament::standings() const {
    std::vector<Standing> table = players_;
    for (Standing& standing : table) {
        for (const Encounter& encounter : standing.encounters)
            standing.sonneborn_berger += encounter.points.value_or(0) * players_[encounter.opponent].score.points;
    }
    std::sort(table.begin(), table.end(), [](const Standing& a, const Standing& b) {
        return merit_of(a) != merit_of(b) ? merit_of(a) > merit_of(b) : a.player < b.player;
    });
    share_places(table);

    std::vector<std::size_t> rows(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) rows[entries_.at(table[row].player)] = row;
    for (Standing& standing : table) {
        for (Encounter& encounter : standing.encounters) encounter.opponent = rows[encounter.opponent];
    }
    return table;
}

}  // namespace movetext::stats
