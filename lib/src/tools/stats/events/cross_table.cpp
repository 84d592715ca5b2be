#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"

namespace movetext::stats {
namespace {

/// Beyond this, as in an open, a grid would be too wide and nearly empty.
constexpr std::size_t most_players_in_grid = 24;

/// The games of two players, as the first saw them.
struct Meetings {
    std::vector<std::string> results;
    Json points;  ///< null until a game is finished

    Meetings(const Json& player, const Json& opponent) {
        for (const Json& game : player["results"]) {
            if (game["opponent"] != opponent["name"]) continue;
            results.push_back(game.contains("points") ? cell_text(game["points"], Style::points) : "*");
            if (game.contains("points")) points = sum() + game.value("points", 0.0);
        }
    }

    double sum() const { return points.is_null() ? 0 : points.get<double>(); }

    /// Each result, or the sum of a long match.
    std::string cell() const {
        constexpr std::size_t most_results = 4;
        if (results.size() > most_results) return fmt::format("{}/{}", cell_text(sum(), Style::points), results.size());
        return results.empty() ? "." : text::join(results, " ");
    }
};

std::string grid_key(std::size_t column) {
    return fmt::format("vs_{}", column + 1);
}

/// Gives each player a `number` and the cells of the grid. Returns the width of the grid.
std::size_t add_grid(Json& players, bool as_numbers) {
    const std::size_t width = players.size() <= most_players_in_grid ? players.size() : 0;
    for (std::size_t row = 0; row < players.size(); ++row) {
        players[row]["number"] = row + 1;
        for (std::size_t column = 0; column < width; ++column) {
            const Meetings meetings{players[row], players[column]};
            players[row][grid_key(column)] = as_numbers ? meetings.points : Json(row == column ? "×" : meetings.cell());
        }
    }
    return width;
}

class CrossTables final : public EventReport {
    void write_event(const Edition& /*edition*/, Tournament& tournament, Json& event) override {
        const Regulations rules{.pairing = Pairing::round_robin, .tie_breaks = {TieBreak::sonneborn_berger}};
        for (const std::size_t row : break_ties(tournament.standings, rules))
            event["players"].push_back(player_value(tournament.standings[row], tournament.standings));
    }

    Section event_section(Json& event) const override {
        Json& players = event["players"];
        std::vector<Column> columns{{"No", "number"}, {"Player", "name", Style::text}};
        if (std::ranges::any_of(players, [](const Json& player) { return player.contains("rating"); }))
            columns.push_back({"Rating", "rating"});
        const std::size_t width = add_grid(players, false);
        for (std::size_t column = 0; column < width; ++column)
            columns.push_back({std::to_string(column + 1), grid_key(column)});
        columns.insert(columns.end(), {{"Games", "games"},
                                       {"Points", "points", Style::points},
                                       {"SB", "sonneborn_berger", Style::hundredths},
                                       {"Place", "place"}});
        return {.table = table_of(players, columns)};
    }

    std::string csv(Json value) const override {
        std::size_t width = 0;
        for (Json& event : value["events"]) width = std::max(width, add_grid(event["players"], true));
        Row keys{"event", "number", "place",  "name",   "rating",          "games",
                 "wins",  "draws",  "losses", "points", "sonneborn_berger"};
        for (std::size_t column = 0; column < width; ++column) keys.push_back(grid_key(column));
        return csv_of(all_players(value), keys);
    }
};

}  // namespace

std::unique_ptr<Report> cross_table_report() {
    return std::make_unique<CrossTables>();
}

}  // namespace movetext::stats
