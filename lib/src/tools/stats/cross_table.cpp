#include <fmt/core.h>

#include <algorithm>

#include "formats/csv.hpp"
#include "render/ink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/events.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/table.hpp"
#include "tools/stats/tournament.hpp"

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

std::string place_text(const Standing& standing) {
    if (standing.place == standing.last_place) return std::to_string(standing.place);
    return fmt::format("{}-{}", standing.place, standing.last_place);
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

void write_standing(const Standing& standing, const std::vector<Standing>& table, text::JsonOutput& json) {
    json.begin_object();
    json.key("place").count(standing.place);
    json.key("name").text(standing.player);
    if (standing.rating > 0) json.key("rating").integer(standing.rating);
    write_score(standing.score, json);
    json.key("sonneborn_berger").real(standing.sonneborn_berger);
    json.key("results").begin_array();
    for (const Encounter& encounter : standing.encounters) {
        json.begin_object();
        json.key("opponent").text(table[encounter.opponent].player);
        json.key("side").text(encounter.side == games::Side::white ? "white" : "black");
        if (encounter.points) json.key("points").real(*encounter.points);
        json.end_object();
    }
    json.end_array();
    json.end_object();
}

class CrossTables final : public Report {
public:
    void add(const Sample& sample) override {
        const auto& [white, black] = sample.players;
        if ((white.empty() && !sample.byes[0]) || (black.empty() && !sample.byes[1]) || white == black) {
            ++left_out_;
        } else {
            rules_.see(samples_.emplace_back(sample));
        }
    }

    void finish() override {
        for (Sample& sample : samples_) rules_.settle(sample);
        for (const Edition& edition : editions_of(samples_)) {
            Event& event = events_.emplace_back(Event{edition});
            for (const Sample* game : edition.games) event.tournament.add(*game);
        }
    }

    std::string as_text(bool color) const override {
        std::vector<std::string> parts;
        for (const auto& [event, tournament] : events_) {
            const auto table = tournament.standings();
            parts.push_back(fmt::format("{}: {}, {}\n{}",
                                        render::inked(text::printable(event.title()), render::ink::bold, color),
                                        text::counted(table.size(), "player"),
                                        text::counted(tournament.games(), "game"), standings_text(table, color)));
        }
        if (left_out_ > 0)
            parts.push_back(fmt::format("Left out: {} without two named players\n", text::counted(left_out_, "game")));
        return parts.empty() ? "0 games\n" : text::join(parts, "\n");
    }

    std::string as_json() const override {
        text::JsonOutput json;
        json.begin_object();
        json.key("events").begin_array();
        for (const auto& [event, tournament] : events_) {
            json.begin_object();
            json.key("event").text(event.event);
            if (event.year) json.key("year").integer(*event.year);
            json.key("games").count(tournament.games());
            json.key("players").begin_array();
            const auto table = tournament.standings();
            for (const Standing& standing : table) write_standing(standing, table, json);
            json.end_array();
            json.end_object();
        }
        json.end_array();
        json.key("left_out").count(left_out_);
        json.end_object();
        return json_line(json);
    }

    std::string as_csv() const override {
        std::size_t columns = 0;
        for (const auto& entry : events_) {
            const std::size_t players = entry.tournament.players();
            if (players <= most_players_in_grid) columns = std::max(columns, players);
        }
        std::string out = "event,number,place,name,rating,games,wins,draws,losses,points,sonneborn_berger";
        for (std::size_t column = 1; column <= columns; ++column) out += fmt::format(",vs_{}", column);
        out += '\n';
        for (const auto& [event, tournament] : events_)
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

    struct Event {
        Edition edition;
        Tournament tournament;
    };

    EventRules rules_;
    std::vector<Sample> samples_;
    std::vector<Event> events_;
    std::uint64_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Report> cross_table_report() {
    return std::make_unique<CrossTables>();
}

}  // namespace movetext::stats
