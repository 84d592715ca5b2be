#include "formats/html/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/captions.hpp"
#include "render/markup.hpp"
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

std::string entry_attributes(const record::Game& game) {
    std::string attributes;
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) attributes += fmt::format(R"( data-{}="{}")", name, render::markup_text(value));
    };
    const auto add_count = [&](std::string_view name, std::size_t count) {
        if (count > 0) add(name, std::to_string(count));
    };
    std::size_t errors = 0;
    for (const record::Finding& finding : game.findings)
        errors += finding.severity() == record::Severity::error ? 1 : 0;

    add("title", render::players_caption(game));
    add("event", render::event_caption(game));
    add("result", game.result);
    add("second", render::player_caption(game, render::sides_in_order(game)[1]));
    add("date", game.known_tag("Date"));
    add("round", game.known_tag("Round"));
    add("keywords", text::trim(entry_keywords(game)));
    add_count("rating", static_cast<std::size_t>(higher_rating(game)));
    add_count("plies", game.plies);
    add_count("errors", errors);
    add_count("warnings", game.findings.size() - errors);
    return attributes;
}

}  // namespace movetext::formats
