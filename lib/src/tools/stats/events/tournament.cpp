#include "tools/stats/events/tournament.hpp"

#include <map>

namespace movetext::stats {

GameTime time_of(const GameFacts& game) {
    return game.round > 0 ? GameTime{game.round, 0} : GameTime{SIZE_MAX, game.date ? game.date->first : 0};
}

void Encounter::join(const Encounter& next) {
    games += next.games;
    points = to_thousandths(points + next.points);
    points_lost = to_thousandths(points_lost + next.points_lost);
    board_points += next.board_points;
    played |= next.played;
    open |= next.open;
}

std::vector<Standing> standings_of(std::span<const GameFacts> games) {
    std::vector<Standing> table;
    std::map<std::string_view, std::size_t> rows;
    const auto row_of = [&](const std::string& name) {
        const auto [entry, is_new] = rows.try_emplace(name, table.size());
        if (is_new) table.push_back({name});
        return entry->second;
    };
    for (const GameFacts& game : games) {
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            if (game.byes[index(side)]) continue;
            const bool bye = game.byes[index(~side)];
            const std::size_t row = row_of(game.players[index(side)]);
            const std::size_t opponent = bye ? Encounter::no_one : row_of(game.players[index(~side)]);
            Standing& own = table[row];
            if (own.rating == 0) own.rating = game.ratings[index(side)].value_or(0);
            own.score.add(game, side);
            own.board_points = to_thousandths(own.board_points + game.board_points[index(side)]);
            own.games.push_back({.game = &game,
                                 .side = side,
                                 .opponent = opponent,
                                 .round = game.round,
                                 .points = game.points(side),
                                 .points_lost = game.points(~side),
                                 .board_points = game.board_points[index(side)],
                                 .played = !game.forfeit && !bye,
                                 .open = game.winner == Winner::open});
        }
    }
    return table;
}

}  // namespace movetext::stats
