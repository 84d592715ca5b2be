#include "tools/stats/events/event_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "text/strings.hpp"

namespace movetext::stats {
namespace {

std::string title_of(const Json& event) {
    return event.value("event", "") + (event.contains("year") ? " " + event["year"].dump() : "");
}

void show_shared_places(Json& rows) {
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        while (end < rows.size() && rows[end]["place"] == first + 1) ++end;
        for (std::size_t row = first; row < end; ++row)
            rows[row]["place"] = end == first + 1 ? std::to_string(end) : fmt::format("{}-{}", first + 1, end);
    }
}

}  // namespace

void EventReport::add(const GameFacts& game) {
    const auto& [white, black] = game.players;
    if ((white.empty() && !game.byes[0]) || (black.empty() && !game.byes[1]) || white == black) {
        ++left_out_;
    } else {
        rules_.see(games_.emplace_back(game));
    }
}

Json EventReport::finish() {
    for (GameFacts& game : games_) rules_.settle(game);
    Json events = Json::array();
    for (const Edition& edition : editions_of(games_)) {
        Tournament tournament{edition.games};
        Json& event = events.emplace_back(Json{{"event", edition.event}});
        if (edition.year) event["year"] = *edition.year;
        event["games"] = tournament.games;
        write_event(edition, tournament, event);
        for (const std::string& warning : event.value("warnings", Row{})) warn(title_of(event) + ": " + warning);
    }
    return {{"events", std::move(events)}, {"left_out", left_out_}};
}

std::vector<Section> EventReport::sections(Json value) const {
    std::vector<Section> all;
    for (Json& event : value["events"]) {
        show_shared_places(event["players"]);
        Section& section = all.emplace_back(event_section(event));
        section.title = title_of(event);
        section.remark =
            text::counted(event["players"].size(), "player") + ", " + text::counted(event["games"], "game");
    }
    note_left_out(value["left_out"], "without two named players", all);
    return all;
}

Json EventReport::player_value(const Standing& standing, const std::vector<Standing>& table) {
    Json player{{"place", standing.place}, {"name", standing.name}};
    if (standing.rating > 0) player["rating"] = standing.rating;
    standing.score.write(player);
    player["sonneborn_berger"] = standing.sonneborn_berger;
    Json& results = player["results"] = Json::array();
    for (const Encounter& game : standing.encounters) {
        results.push_back(
            {{"opponent", table[game.opponent].name}, {"side", game.side == games::Side::white ? "white" : "black"}});
        if (game.points) results.back()["points"] = *game.points;
    }
    return player;
}

Json EventReport::all_players(Json& value) {
    Json rows;
    for (Json& event : value["events"]) {
        for (Json& player : event["players"]) rows.emplace_back(std::move(player))["event"] = title_of(event);
    }
    return rows;
}

}  // namespace movetext::stats
