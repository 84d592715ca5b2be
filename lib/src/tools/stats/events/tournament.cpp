#include "tools/stats/events/tournament.hpp"

#include <algorithm>
#include <map>

namespace movetext::stats {

Tournament::Tournament(std::span<const GameFacts* const> all) {
    std::map<std::string_view, std::size_t> entries;
    const auto entry_of = [&](const std::string& name) {
        const auto [entry, is_new] = entries.try_emplace(name, standings.size());
        if (is_new) standings.push_back({name});
        return entry->second;
    };
    // Where most games have moves, a loss without any is a forfeit. Other files give results alone.
    const auto has_moves = [](const GameFacts* game) { return game->plies > 0 || !game->valid; };
    const bool gives_moves = 2 * std::ranges::count_if(all, has_moves) > std::ssize(all);
    for (const GameFacts* game : all) {
        const bool lost = game->winner != Winner::draw && game->winner != Winner::open;
        const bool played = !game->forfeit && !(gives_moves && lost && !has_moves(game));
        const bool bye = game->byes[0] || game->byes[1];
        games += bye ? 0 : 1;
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            if (game->byes[index(side)]) continue;
            const std::size_t entry = entry_of(game->players[index(side)]);
            const std::size_t opponent = bye ? SIZE_MAX : entry_of(game->players[index(~side)]);
            Standing& own = standings[entry];
            if (own.rating == 0 && !bye) own.rating = game->ratings[index(side)].value_or(0);
            own.score.add(*game, side);
            const auto points = game->winner == Winner::open ? std::nullopt : std::optional{game->points(side)};
            (bye ? own.byes : own.encounters).push_back({opponent, side, points, game->round, played && !bye});
        }
    }
}

}  // namespace movetext::stats
