#include "tools/stats/events/event_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/ink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/stats/table.hpp"

namespace movetext::stats {

void EventReport::add(const Sample& sample) {
    const auto& [white, black] = sample.players;
    if ((white.empty() && !sample.byes[0]) || (black.empty() && !sample.byes[1]) || white == black) {
        ++left_out_;
    } else {
        rules_.see(samples_.emplace_back(sample));
    }
}

void EventReport::finish() {
    for (Sample& sample : samples_) rules_.settle(sample);
    const auto has_moves = [](const Sample* game) { return game->plies > 0 || !game->valid; };
    for (const Edition& edition : editions_of(samples_)) {
        Event& event = events_.emplace_back(Event{edition});
        // Where most games have moves, a loss without any is a forfeit. Other files give results alone.
        const bool gives_moves = 2 * std::ranges::count_if(edition.games, has_moves) > std::ssize(edition.games);
        for (const Sample* game : edition.games) {
            const bool lost = game->winner != Winner::draw && game->winner != Winner::open;
            const bool forfeit = game->forfeit || (gives_moves && lost && !has_moves(game));
            event.tournament.add(*game, !forfeit);
        }
    }
}

std::string EventReport::as_text(bool color) const {
    std::vector<std::string> parts;
    parts.reserve(events_.size() + 1);
    for (const auto& [edition, tournament] : events_) {
        parts.push_back(fmt::format("{}: {}, {}\n{}",
                                    render::inked(text::printable(edition.title()), render::ink::bold, color),
                                    text::counted(tournament.players(), "player"),
                                    text::counted(tournament.games(), "game"), table_text(parts.size(), color)));
    }
    return joined_sections(std::move(parts), left_out_);
}

std::string EventReport::as_json() const {
    text::JsonOutput json;
    json.begin_object();
    json.key("events").begin_array();
    std::size_t index = 0;
    for (const auto& [edition, tournament] : events_) {
        json.begin_object();
        json.key("event").text(edition.event);
        if (edition.year) json.key("year").integer(*edition.year);
        json.key("games").count(tournament.games());
        write_table(index++, json);
        json.end_object();
    }
    json.end_array();
    json.key("left_out").count(left_out_);
    json.end_object();
    return json_line(json);
}

std::string place_text(const Standing& standing) {
    if (standing.place == standing.last_place) return std::to_string(standing.place);
    return fmt::format("{}-{}", standing.place, standing.last_place);
}

void write_standing(const Standing& standing, const std::vector<Standing>& table, text::JsonOutput& json) {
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
}

}  // namespace movetext::stats
