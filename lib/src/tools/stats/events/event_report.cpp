#include "tools/stats/events/event_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "text/strings.hpp"
#include "tools/stats/events/editions.hpp"
#include "tools/stats/events/pairing.hpp"
#include "tools/stats/events/play_off.hpp"

namespace movetext::stats {
namespace {

/// Where most games have moves, one that was lost before both sides had moved is a forfeit. But a file with several
/// such draws gives results alone for some of its boards.
void mark_forfeits(std::vector<GameFacts>& games) {
    for (const int plies : {0, 1}) {
        const auto is_short = [&](const GameFacts& game) {
            return game.valid && game.plies <= plies && game.ending.empty() && !game.byes[0] && !game.byes[1];
        };
        const auto all = std::ranges::count_if(games, is_short);
        const auto drawn = std::ranges::count_if(
            games, [&](const GameFacts& game) { return is_short(game) && game.winner == Winner::draw; });
        if (2 * all >= std::ssize(games) || (drawn > 1 && 5 * drawn >= all)) return;
        for (GameFacts& game : games)
            game.forfeit |= is_short(game) && game.winner != Winner::draw && game.winner != Winner::open;
    }
}

Regulations regulations_of(const std::vector<GameFacts>& games, Pairing pairing) {
    constexpr int first_day_of_caps = 2026'03'01;
    const GameFacts& any = games.front();
    const double win = any.variant != nullptr ? any.variant->win_points : 1;
    const auto is_earlier = [](const GameFacts& game) { return game.date && game.date->last < first_day_of_caps; };
    return {.pairing = pairing,
            .points = any.scale != nullptr ? *any.scale : PointScale{win, win / 2},
            .caps_stand_ins = std::ranges::none_of(games, is_earlier)};
}

/// Notes each player's place in the play-off. Says whether that parted players who were level, unlike a final stage.
bool note_play_off(const Json& rows, std::vector<Standing>& table) {
    std::map<double, int> players_by_points;
    for (const Json& row : rows) {
        Standing& standing = *std::ranges::find(table, row.value("name", ""), &Standing::name);
        standing.play_off_place = row["place"];
        ++players_by_points[standing.score.points()];
    }
    return std::ranges::all_of(players_by_points, [](const auto& entry) { return entry.second > 1; });
}

std::string title_of(const Json& event) {
    return event.value("event", "") + (event.contains("year") ? " " + event["year"].dump() : "") +
           (event.contains("stage") ? ", play-off" : "");
}

void show_shared_places(Json& rows) {
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        while (end < rows.size() && rows[end]["place"] == first + 1) ++end;
        for (std::size_t row = first; row < end; ++row)
            rows[row]["place"] = end == first + 1 ? std::to_string(end) : fmt::format("{}-{}", first + 1, end);
    }
}

std::string regulations_text(const Json& event) {
    const char* kind = event["pairing"] == "swiss"       ? "Swiss"
                       : event["pairing"] == "knock-out" ? "Knock-out"
                                                         : "Round robin";
    std::string words = fmt::format("{} of {}", kind, text::counted(event["rounds"], "round"));
    if (event.contains("games_per_round")) words += fmt::format(" of {} games", event.value("games_per_round", 1));
    return event["tiebreaks"].empty() ? words : words + "; ties are broken by " + text::join(event["tiebreaks"], ", ");
}

}  // namespace

std::optional<GameFacts> EventReport::facts_of(const query::Subject& subject, games::Side /*seat*/) const {
    GameFacts facts = GameFacts::of(subject.game);
    facts.event_type = subject.game.known_tag("EventType");
    if (options_.points) facts.scale = &*options_.points;
    return facts;
}

void EventReport::add(const GameFacts& game) {
    const auto& [white, black] = game.players;
    if ((white.empty() && !game.byes[0]) || (black.empty() && !game.byes[1]) || white == black) {
        ++left_out_;
    } else {
        events_[game.event.empty() ? "?" : game.event].push_back(game);
    }
}

Json EventReport::finish() {
    Json events = Json::array();
    for (auto& [name, all_games] : events_) {
        for (auto& [year, games] : editions_of(name, std::move(all_games))) {
            mark_forfeits(games);
            prepare(games);
            Json heading{{"event", name}};
            if (year) heading["year"] = *year;
            const Pairing whole = options_.pairing ? *options_.pairing : pairing_of(standings_of(games));
            const auto late_games = whole == Pairing::knock_out ? std::vector<GameFacts>{} : take_play_off(games);
            Json play_off;
            if (!late_games.empty()) {
                play_off = heading;
                play_off["stage"] = "play-off";
                play_off = stage_value(play_off, late_games, pairing_as_it_looks(standings_of(late_games)), nullptr);
            }
            events.push_back(stage_value(heading, games, late_games.empty() ? whole : options_.pairing, play_off));
            if (!late_games.empty()) events.push_back(std::move(play_off));
        }
    }
    return {{"events", std::move(events)}, {"left_out", left_out_}};
}

Json EventReport::stage_value(Json event, const std::vector<GameFacts>& games, std::optional<Pairing> pairing,
                              const Json& play_off) {
    std::vector<Standing> table = standings_of(games);
    Regulations rules = regulations_of(games, pairing ? *pairing : pairing_of(table));
    arrange_rounds(table, rules);
    const bool played_off = !play_off.is_null() && note_play_off(play_off[rows_key()], table);
    Regulations ranking = rules;
    ranking.tie_breaks = options_.tie_breaks;
    if (ranking.tie_breaks.empty() && rules.pairing != Pairing::knock_out) choose_tie_breaks(ranking);
    if (options_.tie_breaks.empty() && played_off)
        ranking.tie_breaks.insert(ranking.tie_breaks.begin(), TieBreak::play_off);
    const std::vector<std::size_t> order = break_ties(table, ranking);

    const auto count = [&](auto test) { return std::ranges::count_if(games, test); };
    event[count_key()] = count([](const GameFacts& game) { return !game.byes[0] && !game.byes[1]; });
    event["unfinished"] = count([](const GameFacts& game) { return game.winner == Winner::open; });
    event["pairing"] = pairing_names[static_cast<std::size_t>(rules.pairing)].first;
    event["rounds"] = rules.rounds;
    if (rules.games_per_round > 1) event["games_per_round"] = rules.games_per_round;
    event["tiebreaks"] = Json::array();
    for (const TieBreak tie_break : ranking.tie_breaks)
        event["tiebreaks"].push_back(tie_break_names[static_cast<std::size_t>(tie_break)].first);
    for (const std::string& doubt : doubts_about(table, rules, entrant_)) {
        event["warnings"].push_back(doubt);
        warn(title_of(event) + ": " + doubt);
    }
    for (const std::size_t index : order) {
        Json& row = event[rows_key()].emplace_back(Json{{"place", table[index].place}, {"name", table[index].name}});
        if (rules.pairing == Pairing::knock_out) row["reached"] = static_cast<std::size_t>(table[index].progress);
        write_row(table[index], table, row);
    }
    return event;
}

std::vector<Section> EventReport::sections(Json value) const {
    const auto contests = [&](std::uint64_t count) {
        return entrant_ == "team" ? fmt::format("{} match{}", count, count == 1 ? "" : "es")
                                  : text::counted(count, "game");
    };
    std::vector<Section> all;
    for (Json& event : value["events"]) {
        Json& rows = event[rows_key()];
        show_shared_places(rows);
        std::vector<Column> shown = columns(event);
        Row notes{regulations_text(event)};
        if (event["unfinished"] != 0) {
            shown.insert(std::ranges::find(shown, Style::points, &Column::style), {"Open", "unfinished"});
            notes.push_back(fmt::format("The table is not final, with {} unfinished", contests(event["unfinished"])));
        }
        all.push_back({title_of(event), text::counted(rows.size(), entrant_) + ", " + contests(event[count_key()]),
                       table_of(rows, shown), notes});
    }
    note_left_out(value["left_out"], "without two named " + rows_key(), all);
    return all;
}

void EventReport::write_row(const Standing& standing, const std::vector<Standing>& table, Json& row) const {
    if (standing.rating > 0) row["rating"] = standing.rating;
    standing.score.write(row);
    row["sonneborn_berger"] = standing.sonneborn_berger;
    if (!options_.lists_results) return;
    Json results = Json::array();
    for (const Encounter& one : standing.games) {
        Json result = Json::object();
        if (!one.is_bye()) result = {{"opponent", table[one.opponent].name}, {"side", side_key(one.side)}};
        if (!one.open) result["points"] = one.points;
        if (one.round > 0) result["round"] = one.round;
        if (!one.played && !one.is_bye()) result["forfeit"] = true;
        (one.is_bye() ? row["byes"] : results).push_back(std::move(result));
    }
    row["results"] = std::move(results);
}

Json EventReport::all_rows(Json& value) const {
    Json rows;
    for (Json& event : value["events"]) {
        for (Json& row : event[rows_key()]) rows.emplace_back(std::move(row))["event"] = title_of(event);
    }
    return rows;
}

}  // namespace movetext::stats
