#include "render/captions.hpp"

#include <fmt/format.h>

#include "games/notation/wording.hpp"
#include "render/glyphs.hpp"
#include "text/strings.hpp"

namespace movetext::render {
namespace {

std::string_view known(std::string_view value) {
    return record::is_unknown(text::trim(value)) ? "" : value;
}

std::string date_and_round(const record::Game& game) {
    std::string_view date = game.known_tag("Date");
    while (date.ends_with(".??")) date.remove_suffix(3);
    const std::string_view round = game.known_tag("Round");
    return joined_parts({std::string{date}, round.empty() ? "" : fmt::format("round {}", round)});
}

struct Chapter {
    std::string_view study;
    std::string_view name;  // empty if the game is no chapter
};

/// Older exports from lichess have no tags for the two names, only an event of the form "Study: Chapter".
Chapter chapter_of(const record::Game& game) {
    const std::string_view event = game.known_tag("Event");
    if (const std::string_view name = game.known_tag("ChapterName"); !name.empty()) {
        const std::string_view study = game.known_tag("StudyName");
        return {
            study.empty() && event.ends_with(name) ? event.substr(0, event.rfind(fmt::format(": {}", name))) : study,
            name};
    }
    const std::size_t colon = event.rfind(": ");
    if (colon == std::string_view::npos || game.known_tag("Site").find("/study/") == std::string_view::npos) return {};
    return {event.substr(0, colon), event.substr(colon + 2)};
}

}  // namespace

std::array<games::Side, 2> sides_in_order(const record::Game& game) {
    return {game.first_mover(), ~game.first_mover()};
}

std::string player_caption(const record::Game& game, games::Side side) {
    const std::string_view name = known(game.player(side));
    const std::string_view rating = known(game.side_tag(side, "Elo").value_or(""));
    return name.empty() || rating.empty() || rating == "0" ? std::string{name} : fmt::format("{} ({})", name, rating);
}

std::string players_caption(const record::Game& game, bool ascii) {
    const auto [first_side, second_side] = sides_in_order(game);
    const std::string_view first = known(game.player(first_side));
    const std::string_view second = known(game.player(second_side));
    if (first.empty() && second.empty()) return fmt::format("Game {}", game.number);
    return fmt::format("{} {} {}", first.empty() ? "?" : first, ascii ? "-" : "–", second.empty() ? "?" : second);
}

std::string event_caption(const record::Game& game) {
    return joined_parts(
        {std::string{game.known_tag("Event")}, std::string{game.known_tag("Site")}, date_and_round(game)});
}

Heading heading_of(const record::Game& game) {
    const std::string_view white = known(game.player(games::Side::white));
    const std::string_view black = known(game.player(games::Side::black));
    const std::string players = white.empty() && black.empty() ? "" : players_caption(game);
    const auto [study, chapter] = chapter_of(game);
    // A broadcast names each chapter after its players.
    const bool just_players = !players.empty() && chapter.starts_with(white) && chapter.ends_with(black);
    if (!chapter.empty() && !just_players) {
        return {std::string{chapter}, joined_parts({players, std::string{study}, date_and_round(game)}),
                std::string{study}};
    }
    const std::string event{game.known_tag("Event")};
    if (!players.empty()) return {players, event_caption(game), event};
    return {event, joined_parts({std::string{game.known_tag("Site")}, date_and_round(game)}), event};
}

std::string variant_caption(const games::Variant& variant) {
    if (variant.is_default) return "";
    return variant.family == "draughts" ? variant.name + " draughts" : variant.name;
}

std::string joined_parts(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return text::join(parts, separator);
}

bool seen_from_black(const record::Game& game) {
    return text::equal_ignoring_case(game.known_tag("Orientation"), "black");
}

std::string how_it_ended(const record::Game& game, const games::Position& final_position) {
    if (main_line_error(game)) return "";
    if (const auto ending = final_position.ending()) return std::string{ending->description};
    if (const auto draw = final_position.automatic_draw()) return std::string{draw->description};
    const std::string_view termination = game.known_tag("Termination");
    if (!termination.empty() && !text::equal_ignoring_case(termination, "normal")) return std::string{termination};
    if (const auto claim = final_position.claimable_draw()) return "a draw can be claimed by " + *claim;
    return "";
}

std::string result_caption(const record::Game& game, const games::Position& final_position) {
    const std::string how = how_it_ended(game, final_position);
    if (game.result != "*") return joined_parts({game.result, how});
    // Without a result, a Termination tag says nothing new, or holds the goal of a lesson.
    return how.empty() || how == game.known_tag("Termination") ? game.result : how;
}

ShownMove shown_move(const record::Ply& ply, record::Walker& walker, games::Notation notation) {
    return {ply, std::string{walker.spell(notation)}, walker.position().half_move() == ply.half_move + 2};
}

std::string glyphed_move(const ShownMove& move, bool ascii) {
    std::string strength;
    std::string others;
    for (const record::Node& glyph : move.notes.glyphs()) {
        const auto nag = static_cast<int>(glyph.value);
        if (judges_move(nag) && strength.empty()) {
            strength = glyph_sign(nag, ascii);
        } else if (nag != diagram_nag) {
            others += ' ' + glyph_sign(nag, ascii);
        }
    }
    return move.spelled + strength + others;
}

std::string numbered_move(const ShownMove& move, bool ascii) {
    return games::move_number(move.half_move) + ' ' + glyphed_move(move, ascii);
}

std::string clock_caption(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string evaluation_caption(const record::Evaluation& evaluation) {
    return evaluation.mate ? fmt::format("#{}", evaluation.value) : fmt::format("{:+.2f}", evaluation.value / 100.0);
}

const record::Finding* main_line_error(const record::Game& game) {
    for (const record::Finding& finding : game.findings) {
        if (finding.severity() == record::Severity::error && !finding.in_variation) return &finding;
    }
    return nullptr;
}

}  // namespace movetext::render
