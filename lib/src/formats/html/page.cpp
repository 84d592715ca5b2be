#include "formats/writers.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "formats/html/assets.hpp"
#include "formats/html/entry.hpp"
#include "formats/html/nodes.hpp"
#include "formats/pgn/writer.hpp"
#include "render/captions.hpp"
#include "render/glyphs.hpp"
#include "render/svg/pieces.hpp"
#include "render/svg/surface.hpp"
#include "text/json_output.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

/// With every `<` escaped, no text can close the element.
void append_data_element(std::string_view attributes, text::JsonOutput& json, std::string& out) {
    std::string data;
    json.append_to(data);
    out += fmt::format("<script type=\"application/json\" {}>", attributes);
    std::size_t done = 0;
    for (std::size_t at = 0; (at = data.find('<', done)) != std::string::npos; done = at + 1) {
        out.append(data, done, at - done).append("\\u003c");
    }
    out.append(data, done).append("</script>\n");
}

/// Depends on the layout alone, so that the page does not depend on which thread met it first.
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

void write_players_and_tags(const record::Game& game, text::JsonOutput& json) {
    json.key("players").begin_array();
    for (const games::Side side : {games::Side::white, games::Side::black}) {
        json.begin_object();
        json.key("side").text(game.variant ? game.variant->side_name(side) : "");
        json.key("name").text(render::player_caption(game, side));
        json.end_object();
    }
    json.end_array();
    json.key("first").count(index(render::sides_in_order(game)[0]));
    json.key("tags").begin_array();
    for (const record::Tag& tag : game.tags) {
        json.begin_array();
        json.text(tag.name);
        json.text(tag.value);
        json.end_array();
    }
    json.end_array();
}

void write_glyph_table(text::JsonOutput& json) {
    json.begin_object();
    for (const render::Glyph& glyph : render::signed_glyphs()) {
        json.texts(std::to_string(glyph.nag), std::array{std::string{glyph.sign}, std::string{glyph.meaning}});
    }
    json.end_object();
}

class Page final : public Writer {
public:
    explicit Page(std::string notation) : notation_{std::move(notation)}, pgn_{pgn_writer({})}, pdn_{pdn_writer({})} {}

    std::string head() const override { return std::string{page_markup}; }
    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override;
    /// The artwork for the boards that the games use, and the script.
    std::string foot() const override;

private:
    std::string note_layout(const std::shared_ptr<const games::Layout>& layout);

    std::string notation_;
    std::unique_ptr<Writer> pgn_;
    std::unique_ptr<Writer> pdn_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const games::Layout>> layouts_;  // by their artwork's id
};

void Page::write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) {
    text::JsonOutput json;
    json.begin_object();
    write_players_and_tags(game, json);
    if (game.has_board) {
        games::Diagram start = walker.start(game).diagram();
        start.label_for(game.notation(notation_));
        json.key("artwork").text(note_layout(start.layout));
    }
    write_play(game, walker, notation_, json);
    std::string copy;
    (game.variant && game.variant->named_by_game_type ? pdn_ : pgn_)->write(game, file, walker, copy);
    json.key("text").text(text::trim(copy));
    json.end_object();
    append_data_element("class=\"game\"" + entry_attributes(game), json, out);
}

std::string Page::note_layout(const std::shared_ptr<const games::Layout>& layout) {
    std::string id = artwork_id(*layout);
    const std::scoped_lock lock{mutex_};
    layouts_.try_emplace(id, layout);
    return id;
}

std::string Page::foot() const {
    std::string out;
    text::JsonOutput json;
    write_glyph_table(json);
    append_data_element("id=\"glyphs\"", json, out);
    for (const auto& [id, layout] : layouts_) {
        write_artwork(*layout, json);
        append_data_element(fmt::format("id=\"{}\"", id), json, out);
    }
    return out + fmt::format("<script type=\"module\">{}</script>\n</body>\n</html>\n", page_script);
}

}  // namespace

std::unique_ptr<Writer> page_writer(const WriteOptions& options) {
    return std::make_unique<Page>(options.notation);
}

}  // namespace movetext::formats
