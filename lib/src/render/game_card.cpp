#include "render/game_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/material.hpp"
#include "render/captions.hpp"
#include "render/ink.hpp"
#include "text/strings.hpp"

namespace movetext::render {
namespace {

using games::Side;

constexpr std::size_t fact_label_width = 12;
constexpr std::size_t least_panel_width = 36;
constexpr std::size_t widest_panel = 80;

class Panel {
public:
    Panel(const Scene& scene, const BoardStyle& style, std::size_t width)
        : scene_{scene}, variant_{scene.position.variant()}, style_{style}, width_{width} {}

    std::vector<std::string> lines(const games::Diagram& diagram) && {
        if (scene_.game) add_game(*scene_.game);
        add_state(diagram);
        if (games::has_material(*diagram.layout)) add_material(diagram);
        add_legend(*diagram.layout);
        return std::move(lines_);
    }

private:
    void add_game(const record::Game& game) {
        for (std::string& line : printable_lines(event_caption(game), width_))
            lines_.push_back(inked(line, ink::bold, style_.color));
        for (const Side side : sides_in_order(game)) add_fact(variant_.side_name(side), player_caption(game, side));
        if (!variant_.is_default) add_fact("Variant", variant_.name);
        const std::string how = scene_.final ? how_it_ended(game, scene_.position) : "";
        add_fact("Result", game.result + (how.empty() ? "" : game.result == "*" ? " (" + how + ')' : ", " + how));
        lines_.emplace_back();
    }

    void add_state(const games::Diagram& diagram) {
        if (const ShownMove* move = scene_.last_move) {
            add_fact("Last move",
                     numbered_move(*move, style_.ascii) +
                         (move->forces_pass ? ", and " + variant_.side_name(~move->side) + " passes" : ""));
        }
        const auto ending = scene_.position.ending();
        if (!ending || !ending->stops_play) {
            add_fact("To move", variant_.side_name(scene_.position.turn()) + (diagram.check ? ", in check" : ""));
        }
        if (ending && !scene_.final) add_fact("Ending", ending->description);
        for (const std::string& note : diagram.notes) add_fact("", note);
        if (const auto* error = scene_.final ? main_line_error(*scene_.game) : nullptr) {
            add_fact("Invalid", error->message, ink::red);
        }
    }

    void add_material(const games::Diagram& diagram) {
        games::LostPieces afresh;
        for (const Side side : {variant_.first_mover, ~variant_.first_mover}) {
            const std::string lost = (scene_.lost != nullptr ? *scene_.lost : afresh).of(scene_.position, ~side);
            if (lost.empty()) continue;
            lines_.push_back(label(variant_.side_name(side) + " took") + piece_row(*diagram.layout, lost, style_));
        }
        const int balance = games::material_balance(diagram);
        const std::string& leader = variant_.side_name(balance > 0 ? Side::white : Side::black);
        add_fact("Material", balance == 0 ? "even" : fmt::format("{} +{}", leader, std::abs(balance)));
    }

    /// Names the pieces that are drawn as letters for want of a figure.
    void add_legend(const games::Layout& layout) {
        std::vector<std::string> entries;
        for (const games::PieceKind& kind : layout.pieces) {
            if (kind.shape == games::Shape::lettered) entries.push_back(fmt::format("{} {}", kind.letter, kind.name));
        }
        add_fact("Letters", text::join(entries, ", "));
    }

    std::string label(std::string_view name) const {
        return padded_to(inked(name, ink::faint, style_.color), fact_label_width);
    }

    void add_fact(std::string_view name, std::string_view value, std::string_view ink = "") {
        for (const std::string& line : printable_lines(value, width_ - fact_label_width)) {
            lines_.push_back(label(std::exchange(name, "")) + inked(line, ink, style_.color && !ink.empty()));
        }
    }

    const Scene& scene_;
    const games::Variant& variant_;
    BoardStyle style_;
    std::size_t width_;
    std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> game_card(const Scene& scene, const BoardStyle& style, std::optional<std::size_t> width) {
    const games::Diagram diagram = scene.position.diagram();
    std::vector<std::string> lines = board_lines(diagram, style);
    std::size_t indent = 0;
    for (const std::string& line : lines) indent = std::max(indent, visible_width(line) + 3);

    const std::size_t columns = width.value_or(indent + widest_panel);
    const bool beside = columns >= indent + least_panel_width;
    const std::size_t panel_width = beside ? columns - indent : std::max(columns, 2 * fact_label_width);
    std::size_t row = !beside ? lines.size() + 1 : style.color ? 0 : 1;
    for (const std::string& fact : Panel{scene, style, panel_width}.lines(diagram)) {
        lines.resize(std::max(lines.size(), row + 1));
        if (!fact.empty()) lines[row] = padded_to(lines[row], beside ? indent : 0) + fact;
        ++row;
    }
    lines.push_back(scene.position.fen());
    return lines;
}

}  // namespace movetext::render
