#include "tools/replay/figures.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <vector>

#include "games/notation/wording.hpp"
#include "record/foreign_commands.hpp"
#include "record/time_control.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"

namespace movetext::tools {
namespace {

using games::Side;

record::Commentary commentary_at(const render::Scene& scene) {
    const render::ShownMove* move = scene.last_move;
    return record::commentary_of(*scene.game,
                                 scene.game->comments(move ? move->notes : scene.game->main_line().opening()),
                                 move ? move->side : Side::white);
}

bool shows_result(const render::Scene& scene) {
    return scene.final && !render::main_line_error(*scene.game) && scene.game->result != "*";
}

std::array<render::PlayerBar, 2> player_bars(const render::Scene& scene, const Clocks& clocks) {
    const games::Variant& variant = scene.position.variant();
    const auto points = shows_result(scene) ? syntax::points_of(scene.game->result) : std::nullopt;
    const render::ShownMove* move = scene.last_move;
    std::array<render::PlayerBar, 2> bars;
    for (const Side side : {Side::white, Side::black}) {
        render::PlayerBar& bar = bars[index(side)];
        if (scene.game) bar.name = render::player_caption(*scene.game, side);
        if (bar.name.empty()) bar.name = variant.side_name(side);
        if (move && move->side == side) bar.move = render::numbered_move(*move);
        if (move && move->side != side && move->forces_pass)
            bar.move = games::move_number(move->half_move + 1) + " pass";
        if (const auto clock = clocks[index(side)]) bar.clock = render::clock_caption(*clock);
        if (points) {
            const double score = (*points)[side == variant.first_mover ? 0 : 1];
            bar.score = score == 0.5 ? "½" : fmt::format("{:g}", score);
        }
        bar.to_move = side == scene.position.turn() && !scene.position.is_over();
    }
    return bars;
}

/// Who is to move and how the game ended, then whatever else the board and the players' names leave unsaid.
std::string figure_caption(const render::Scene& scene, const games::Diagram& diagram, bool animated) {
    const games::Position& position = scene.position;
    const auto ending = position.ending();
    std::string end = ending ? std::string{ending->description} : "";
    if (shows_result(scene)) end = render::result_caption(*scene.game, position);
    if (scene.final && render::main_line_error(*scene.game)) end = "the record has an error here";
    // Othello's result is its count of discs, and there is no room to say it twice.
    const std::string notes = ending && shows_result(scene) ? "" : text::join(diagram.notes, ", ");
    const std::string title = scene.game ? render::heading_of(*scene.game).title : "";
    // Words that changed in every frame would flicker, and make the file much larger.
    const bool names_turn = !position.is_over() && !(animated && scene.last_move);
    std::string caption =
        render::joined_parts({!names_turn ? "" : position.variant().side_name(position.turn()) + " to move",
                              render::variant_caption(position.variant()), end, notes,
                              scene.game && title != render::players_caption(*scene.game) ? title : ""},
                             " · ");
    if (caption.empty()) caption = render::heading_of(*scene.game).collection + ' ';  // the strip must stay
    caption[0] = text::to_upper(caption[0]);
    return caption;
}

}  // namespace

void follow_clocks(const render::Scene& scene, Clocks& clocks) {
    const record::Game& game = *scene.game;
    if (scene.last_move) {
        if (const auto clock = commentary_at(scene).clock) clocks[index(scene.last_move->side)] = clock;
        return;
    }
    // Both begin with the time control's time, if the record goes on to say how they run.
    const auto control = record::TimeControl::parse(game.known_tag("TimeControl"));
    if (!control || game.plies == 0 || scene.position.half_move() != 0) return;
    const record::Move first = *game.main_line().moves().begin();
    const auto clock = record::commentary_of(game, game.comments(first.notes), scene.position.turn()).clock;
    const double base = control->base * 1000;
    if (clock && std::abs(static_cast<double>(*clock) - base) < base / 2) clocks.fill(std::llround(base));
}

render::Figure scene_figure(const render::Scene& scene, const Clocks& clocks, const ReplayOptions& options) {
    render::Figure figure{scene.position.diagram(), scene.position.fen(), {.flip = options.flip}};
    if (scene.game) {
        figure.title = render::joined_parts(
            {render::players_caption(*scene.game), scene.last_move ? render::numbered_move(*scene.last_move) : ""});
        figure.style.flip = options.flip != render::seen_from_black(*scene.game);
        figure.marks = render::marks_of(commentary_at(scene), *figure.diagram.layout);
    }
    figure.diagram.label_for(scene.position.variant().notation(options.notation).value_or(games::Notation::standard));
    if (options.bare) return figure;
    figure.players = player_bars(scene, clocks);
    figure.caption = figure_caption(scene, figure.diagram, options.format == BoardFormat::gif);
    return figure;
}

}  // namespace movetext::tools
