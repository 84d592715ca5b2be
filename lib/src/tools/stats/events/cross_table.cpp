#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"

namespace movetext::stats {
namespace {

/// Beyond this, as in an open, a grid would be too wide and nearly empty.
constexpr std::size_t most_players_in_grid = 24;
constexpr std::size_t most_rounds_shown = 60;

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

/// "12w1": the opponent's number, the colour and the points. A forfeit has + or - for its points.
std::string game_cell(const Json& game, const std::map<std::string, std::size_t>& numbers) {
    std::string result = game.contains("points") ? cell_text(game["points"], Style::points) : "*";
    if (!game.contains("opponent")) return "bye " + result;
    if (game.contains("forfeit") && game.contains("points")) result = game["points"] > 0 ? "+" : "-";
    return fmt::format("{}{}{}", numbers.at(game["opponent"]), game["side"] == "white" ? 'w' : 'b', result);
}

/// Gives each player a cell for each round, under the keys of the columns that it returns.
std::vector<Column> add_rounds(Json& players) {
    std::map<std::string, std::size_t> numbers;
    for (const Json& player : players) numbers.emplace(player.value("name", ""), numbers.size() + 1);
    std::vector<std::map<std::size_t, Row>> cells;
    std::set<std::size_t> rounds;
    for (const Json& player : players) {
        auto& own = cells.emplace_back();
        for (const char* key : {"results", "byes"}) {
            for (const Json& game : player.value(key, Json{})) {
                const std::size_t round = game.value("round", own.empty() ? 1 : own.rbegin()->first + 1);
                own[round].push_back(game_cell(game, numbers));
                rounds.insert(round);
            }
        }
    }
    std::vector<Column> columns;
    if (rounds.size() > most_rounds_shown) return columns;
    for (const std::size_t round : rounds) {
        columns.push_back({fmt::format("R{}", round), fmt::format("round_{}", round)});
        for (std::size_t row = 0; row < players.size(); ++row)
            players[row][columns.back().key] = text::join(cells[row][round], " ");
    }
    return columns;
}

bool shows_rounds(const Json& event) {
    return event["pairing"] != "round-robin" || event["players"].size() > most_players_in_grid;
}

class CrossTables final : public EventReport {
public:
    using EventReport::EventReport;

private:
    /// Over the games as they stand, with no stand-ins for rounds that were missed.
    void choose_tie_breaks(Regulations& rules) const override {
        rules.pairing = Pairing::round_robin;
        rules.tie_breaks = {TieBreak::sonneborn_berger};
    }

    std::vector<Column> columns(Json& event) const override {
        Json& players = event["players"];
        std::vector<Column> all{{"No", "number"}, {"Player", "name", Style::text}};
        if (std::ranges::any_of(players, [](const Json& player) { return player.contains("rating"); }))
            all.push_back({"Rating", "rating"});
        const std::size_t width = add_grid(players, false);
        if (shows_rounds(event)) {
            std::ranges::move(add_rounds(players), std::back_inserter(all));
        } else {
            for (std::size_t column = 0; column < width; ++column)
                all.push_back({std::to_string(column + 1), grid_key(column)});
        }
        all.insert(all.end(), {{"Games", "games"},
                               {"Points", "points", Style::points, true},
                               {"SB", "sonneborn_berger", Style::hundredths},
                               {"Place", "place"}});
        return all;
    }

    std::string csv(Json value) const override {
        std::size_t width = 0;
        std::set<std::pair<std::size_t, std::string>> round_keys;  // the shorter first, as numbers are sorted
        for (Json& event : value["events"]) {
            width = std::max(width, add_grid(event["players"], true));
            if (!shows_rounds(event)) continue;
            for (const Column& column : add_rounds(event["players"])) round_keys.emplace(column.key.size(), column.key);
        }
        Row keys{"event", "number", "place",  "name",   "rating",          "games",
                 "wins",  "draws",  "losses", "points", "sonneborn_berger"};
        for (std::size_t column = 0; column < width; ++column) keys.push_back(grid_key(column));
        for (const auto& entry : round_keys) keys.push_back(entry.second);
        return csv_of(all_rows(value), keys);
    }
};

}  // namespace

std::unique_ptr<Report> cross_table_report(EventOptions options) {
    return std::make_unique<CrossTables>(std::move(options), "player");
}

}  // namespace movetext::stats
