#include <fmt/format.h>

#include <algorithm>

#include "formats/csv.hpp"
#include "text/strings.hpp"
#include "tools/stats/events/event_report.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {
namespace {

/// Beyond this, as in an open, a grid would be too wide and nearly empty.
constexpr std::size_t most_players_in_grid = 24;

/// Each result against one opponent, or the sum of a long match.
std::string grid_cell(const Standing& standing, std::size_t opponent) {
    constexpr std::size_t most_results = 4;
    std::vector<std::string> results;
    double sum = 0;
    for (const Encounter& encounter : standing.encounters) {
        if (encounter.opponent != opponent) continue;
        results.push_back(encounter.points ? points_text(*encounter.points) : "*");
        sum += encounter.points.value_or(0);
    }
    if (results.size() > most_results) return fmt::format("{}/{}", points_text(sum), results.size());
    return results.empty() ? "." : text::join(results, " ");
}

std::optional<double> points_against(const Standing& standing, std::size_t opponent) {
    std::optional<double> sum;
    for (const Encounter& encounter : standing.encounters) {
        if (encounter.opponent == opponent && encounter.points) sum = sum.value_or(0) + *encounter.points;
    }
    return sum;
}

std::string standings_text(const std::vector<Standing>& table, bool color) {
    const std::size_t columns = table.size() <= most_players_in_grid ? table.size() : 0;
    const bool rated = std::any_of(table.begin(), table.end(), [](const Standing& row) { return row.rating > 0; });
    Row heading{"No", "Player"};
    if (rated) heading.emplace_back("Rating");
    for (std::size_t column = 1; column <= columns; ++column) heading.push_back(std::to_string(column));
    heading.insert(heading.end(), {"Games", "Points", "SB", "Place"});

    std::vector<Row> rows;
    for (const Standing& standing : table) {
        Row row{std::to_string(rows.size() + 1), standing.player};
        if (rated) row.push_back(standing.rating > 0 ? std::to_string(standing.rating) : "");
        for (std::size_t column = 0; column < columns; ++column)
            row.push_back(column == rows.size() ? "×" : grid_cell(standing, column));
        row.insert(row.end(), {std::to_string(standing.score.games()), points_text(standing.score.points),
                               fmt::format("{:.2f}", standing.sonneborn_berger), place_text(standing)});
        rows.push_back(std::move(row));
    }
    return text_table(heading, rows, "rl", color);
}

class CrossTables final : public EventReport {
public:
    std::string as_csv() const override {
        std::size_t columns = 0;
        for (const auto& entry : events()) {
            const std::size_t players = entry.tournament.players();
            if (players <= most_players_in_grid) columns = std::max(columns, players);
        }
        std::string out = "event,number,place,name,rating,games,wins,draws,losses,points,sonneborn_berger";
        for (std::size_t column = 1; column <= columns; ++column) out += fmt::format(",vs_{}", column);
        out += '\n';
        for (const auto& [event, tournament] : events())
            write_event_rows(event.title(), tournament.standings(), columns, out);
        return out;
    }

private:
    static void write_event_rows(const std::string& event, const std::vector<Standing>& table, std::size_t columns,
                                 std::string& out) {
        const bool grid = table.size() <= most_players_in_grid;
        std::size_t number = 0;
        for (const Standing& standing : table) {
            const Score& score = standing.score;
            Row row{event, std::to_string(++number), std::to_string(standing.place), standing.player,
                    standing.rating > 0 ? std::to_string(standing.rating) : ""};
            for (const std::uint64_t count : {score.games(), score.wins, score.draws, score.losses})
                row.push_back(std::to_string(count));
            row.insert(row.end(), {number_text(score.points), number_text(standing.sonneborn_berger)});
            for (std::size_t column = 0; column < columns; ++column)
                row.push_back(grid ? number_text(points_against(standing, column)) : "");
            formats::write_csv_row(row, out);
        }
    }

    std::string table_text(std::size_t event, bool color) const override {
        return standings_text(events()[event].tournament.standings(), color);
    }

    void write_table(std::size_t event, text::JsonOutput& json) const override {
        json.key("players").begin_array();
        const auto table = events()[event].tournament.standings();
        for (const Standing& standing : table) {
            json.begin_object();
            write_standing(standing, table, json);
            json.end_object();
        }
        json.end_array();
    }
};

}  // namespace

std::unique_ptr<Report> cross_table_report() {
    return std::make_unique<CrossTables>();
}

}  // namespace movetext::stats
