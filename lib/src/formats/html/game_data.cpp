#include "formats/html/game_data.hpp"

#include <fmt/format.h>

#include "formats/html/nodes.hpp"
#include "formats/pgn/writer.hpp"
#include "render/captions.hpp"
#include "render/svg/pieces.hpp"
#include "render/svg/surface.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

void write_players_and_tags(const record::Game& game, text::JsonOutput& json) {
    json.key("players").begin_array();
    for (const games::Side side : {games::Side::white, games::Side::black}) {
        json.begin_object();
        json.key("side").text(game.variant ? game.variant->side_name(side) : "");
        json.key("name").text(render::player_caption(game, side));
        json.end_object();
    }
    json.end_array();
    json.key("first").count(index(game.first_mover()));
    json.key("tags").begin_array();
    for (const record::Tag& tag : game.tags) {
        json.begin_array();
        json.text(tag.name);
        json.text(tag.value);
        json.end_array();
    }
    json.end_array();
}

std::string text_to_copy(const record::Game& game, record::Walker& walker) {
    static const auto pgn = pgn_writer({});
    static const auto pdn = pdn_writer({});
    std::string copy;
    (game.variant && game.variant->named_by_game_type ? pdn : pgn)->write(game, "", walker, copy);
    return copy;
}

}  // namespace

std::shared_ptr<const games::Layout> write_game_data(const record::Game& game, record::Walker& walker,
                                                     std::string_view notation, text::JsonOutput& json) {
    std::shared_ptr<const games::Layout> layout;
    json.begin_object();
    write_players_and_tags(game, json);
    if (game.has_board) {
        games::Diagram start = walker.start(game).diagram();
        start.label_for(game.notation(notation));
        layout = start.layout;
        json.key("artwork").text(artwork_id(*layout));
        json.key("variant").text(game.variant->name);
    }
    if (!game.known_tag("Orientation").empty()) json.key("flipped").boolean(render::seen_from_black(game));
    write_play(game, walker, notation, json);
    json.key("text").text(text::trim(text_to_copy(game, walker)));
    json.end_object();
    return layout;
}

void write_artwork(const games::Layout& layout, text::JsonOutput& json) {
    json.begin_object();
    json.key("files").integer(layout.files);
    json.key("ranks").integer(layout.ranks);
    json.key("cell").integer(render::cell_size);
    const render::BoardGeometry upright{{layout, false}};
    json.key("margin").integer(upright.margin());
    json.key("points").boolean(upright.on_points());
    json.texts("surfaces", std::array{render::surface_drawing(upright), render::surface_drawing({{layout, true}})});
    json.key("pieces").begin_object();
    for (const games::PieceKind& kind : layout.pieces) {
        for (const char letter : {kind.letter, text::to_lower(kind.letter)}) {
            json.key(std::string_view{&letter, 1}).text(render::piece_drawing(layout, letter));
        }
    }
    json.end_object();
    json.end_object();
}

std::string artwork_id(const games::Layout& layout) {
    std::string facts = fmt::format("{} {} {}", layout.files, layout.ranks, static_cast<int>(layout.surface));
    for (const auto* labels : {&layout.file_labels, &layout.rank_labels, &layout.numbers}) {
        for (const std::string& label : *labels) facts.append(1, ' ').append(label);
    }
    for (const games::PieceKind& kind : layout.pieces) {
        facts += fmt::format(" {}{}{}{}", kind.letter, static_cast<int>(kind.shape), kind.glyphs[0], kind.glyphs[1]);
    }
    return fmt::format("artwork-{:x}", std::hash<std::string>{}(facts));
}

}  // namespace movetext::formats
