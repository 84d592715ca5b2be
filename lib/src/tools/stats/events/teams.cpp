#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "tools/stats/events/event_report.hpp"

namespace movetext::stats {
namespace {

/// A match is the games of two teams in one round. It takes the form of a game, so that teams are ranked as players
/// are.
std::vector<GameFacts> team_matches(std::vector<GameFacts>& games) {
    using games::Side;
    std::vector<GameFacts> matches;
    std::map<std::pair<GameTime, std::pair<std::string, std::string>>, std::size_t> places;
    for (GameFacts& game : games) {
        const auto [place, is_new] =
            places.try_emplace({time_of(game), std::minmax(game.players[0], game.players[1])}, matches.size());
        if (is_new) matches.push_back(game);
        GameFacts& match = matches[place->second];
        game.scale = nullptr;  // it is for the matches
        for (const Side side : {Side::white, Side::black})
            match.board_points[game.players[index(side)] == match.players[0] ? 0 : 1] += game.points(side);
        match.forfeit &= game.forfeit;
        if (game.winner == Winner::open) match.winner = Winner::open;
    }
    for (GameFacts& match : matches) {
        const double lead = to_thousandths(match.board_points[0] - match.board_points[1]);
        const Winner level = match.board_points[0] > 0 ? Winner::draw : Winner::neither;
        if (match.winner != Winner::open) match.winner = lead > 0 ? Winner::white : lead < 0 ? Winner::black : level;
        match.result.clear();
    }
    return matches;
}

class Teams final : public EventReport {
public:
    using EventReport::EventReport;

private:
    std::optional<GameFacts> facts_of(const query::Subject& subject, games::Side seat) const override {
        GameFacts facts = *EventReport::facts_of(subject, seat);
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            const std::string_view team = subject.game.side_tag(side, "Team").value_or("");
            // An empty board does not make the team's match a bye.
            facts.forfeit |= facts.byes[index(side)];
            facts.byes[index(side)] = names_bye(team) || (facts.byes[index(side)] && record::is_unknown(team));
            facts.players[index(side)] = facts.byes[index(side)] || record::is_unknown(team) ? "" : team;
        }
        return facts;
    }

    void prepare(std::vector<GameFacts>& games) const override { games = team_matches(games); }

    /// A Swiss has those of the Olympiad.
    void choose_tie_breaks(Regulations& rules) const override {
        using enum TieBreak;
        rules.tie_breaks = rules.pairing == Pairing::swiss ? std::vector{emgsb_cut1, board_points, buchholz_cut1}
                                                           : std::vector{board_points, direct_encounter, emgsb};
    }

    void write_row(const Standing& team, const std::vector<Standing>& table, Json& row) const override {
        row.update({{"matches", team.score.games()},
                    {"wins", team.score.wins},
                    {"draws", team.score.draws},
                    {"losses", team.score.losses},
                    {"unfinished", team.score.unfinished},
                    {"match_points", team.score.points()},
                    {"board_points", team.board_points},
                    {"buchholz", team.buchholz},
                    {"buchholz_cut1", team.buchholz_cut1},
                    {"sonneborn_berger", team.sonneborn_berger},
                    {"emgsb", team.emgsb},
                    {"emgsb_cut1", team.emgsb_cut1},
                    {"results", Json::array()}});
        for (const Encounter& match : team.games) {
            Json& result = row["results"].emplace_back(Json{{"board_points", match.board_points}});
            if (!match.open) result["match_points"] = match.points;
            if (!match.is_bye()) result["opponent"] = table[match.opponent].name;
            if (match.round > 0) result["round"] = match.round;
        }
    }

    std::vector<Column> columns(Json& event) const override {
        std::vector<Column> all{{"Place", "place"},
                                {"Team", "name", Style::text},
                                {"Matches", "matches"},
                                {"Won", "wins"},
                                {"Drawn", "draws"},
                                {"Lost", "losses"},
                                {"MP", "match_points", Style::points, true},
                                {"BP", "board_points", Style::points}};
        const Column tie_breaks[] = {{"EMGSB", "emgsb", Style::hundredths},
                                     {"EMGSB-1", "emgsb_cut1", Style::hundredths},
                                     {"SB", "sonneborn_berger", Style::hundredths},
                                     {"BH", "buchholz", Style::points},
                                     {"BH-1", "buchholz_cut1", Style::points}};
        for (const Json& name : event["tiebreaks"]) {
            for (const Column& column : tie_breaks) {
                if (name == column.key) all.push_back(column);
            }
        }
        return all;
    }

    std::string csv(Json value) const override {
        return csv_of(all_rows(value),
                      {"event", "place", "name", "matches", "wins", "draws", "losses", "unfinished", "match_points",
                       "board_points", "buchholz", "buchholz_cut1", "sonneborn_berger", "emgsb", "emgsb_cut1"});
    }
};

}  // namespace

std::unique_ptr<Report> teams_report(EventOptions options) {
    options.points = options.points.value_or(PointScale{2, 1, 0});
    return std::make_unique<Teams>(std::move(options), "team");
}

}  // namespace movetext::stats
