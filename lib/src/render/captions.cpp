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

std::string how_it_ended(const record::Game& game, const games::Position& position) {
    if (const auto ending = position.ending()) return std::string{ending->description};
    if (const auto draw = position.automatic_draw()) return std::string{draw->description};
    const std::string_view termination = game.known_tag("Termination");
    if (!termination.empty() && !text::equal_ignoring_case(termination, "normal")) return std::string{termination};
    if (const auto claim = position.claimable_draw()) return "a draw can be claimed by " + *claim;
    return "";
}

}  // namespace

std::array<games::Side, 2> sides_in_order(const record::Game& game) {
    const games::Side first = game.variant ? game.variant->first_mover : games::Side::white;
    return {first, ~first};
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
    std::string_view date = game.known_tag("Date");
    while (date.ends_with(".??")) date.remove_suffix(3);
    std::vector<std::string> parts;
    for (const std::string_view part : {game.known_tag("Event"), game.known_tag("Site"), date}) {
        if (!part.empty()) parts.emplace_back(part);
    }
    if (const auto round = game.known_tag("Round"); !round.empty()) parts.push_back(fmt::format("round {}", round));
    return text::join(parts, ", ");
}

std::string result_caption(const record::Game& game, const games::Position& final_position) {
    const std::string how = main_line_error(game) ? "" : how_it_ended(game, final_position);
    if (how.empty()) return game.result;
    return game.result == "*" ? fmt::format("* ({})", how) : fmt::format("{}, {}", game.result, how);
}

ShownMove shown_move(const record::Ply& ply, record::Walker& walker, games::Notation notation) {
    ShownMove move{ply, std::string{walker.spell(notation)}};
    move.half_move = ply.half_move / 2 * 2 + (move.side == walker.game().variant->first_mover ? 0 : 1);
    return move;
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
