#include "formats/html/entry.hpp"

#include <algorithm>

#include "render/captions.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

int higher_rating(const record::Game& game) {
    const auto rating = [&](games::Side side) {
        return text::parse_count(game.side_tag(side, "Elo").value_or("")).value_or(0);
    };
    return std::max(rating(games::Side::white), rating(games::Side::black));
}

std::string entry_keywords(const record::Game& game) {
    std::string words = game.variant && !game.variant->is_default ? game.variant->name : "";
    for (const std::string_view tag : {"ECO", "Opening", "WhiteTeam", "BlackTeam"}) {
        if (const auto value = game.known_tag(tag); !value.empty()) words.append(" ").append(value);
    }
    for (const record::Finding& finding : game.findings) words.append(" ").append(record::describe(finding.code).name);
    return words;
}

}  // namespace

void write_entry(const record::Game& game, std::uint64_t number, text::JsonOutput& json) {
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) json.key(name).text(value);
    };
    const auto add_count = [&](std::string_view name, std::uint64_t count) {
        if (count > 0) json.key(name).count(count);
    };
    const std::size_t errors = std::ranges::count(game.findings, record::Severity::error, &record::Finding::severity);

    const render::Heading heading = render::heading_of(game);
    json.begin_object();
    add_count("number", number);
    add("title", heading.title.empty() ? render::players_caption(game) : heading.title);
    add("event", heading.details);
    add("result", game.result);
    add("second", render::player_caption(game, ~game.first_mover()));
    add("date", game.known_tag("Date"));
    add("round", game.known_tag("Round"));
    add("keywords", text::trim(entry_keywords(game)));
    add_count("rating", static_cast<std::size_t>(higher_rating(game)));
    add_count("plies", game.plies);
    add_count("errors", errors);
    add_count("warnings", game.findings.size() - errors);
    json.end_object();
}

}  // namespace movetext::formats
