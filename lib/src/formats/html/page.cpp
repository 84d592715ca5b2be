#include "formats/html/page.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "formats/html/assets.hpp"
#include "formats/html/entry.hpp"
#include "formats/html/game_data.hpp"
#include "formats/writers.hpp"
#include "render/glyphs.hpp"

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

void write_glyph_table(text::JsonOutput& json) {
    json.begin_object();
    for (const render::Glyph& glyph : render::signed_glyphs()) {
        json.texts(std::to_string(glyph.nag), std::array{std::string{glyph.sign}, std::string{glyph.meaning}});
    }
    json.end_object();
}

class Page final : public Writer {
public:
    explicit Page(std::string notation) : notation_{std::move(notation)} {}

    std::string head() const override { return std::string{page_markup}; }
    void write(const record::Game& game, std::string_view file, record::Walker& walker, std::string& out) override;
    /// The artwork for the boards that the games use, and the script.
    std::string foot() const override;

private:
    std::string notation_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const games::Layout>> layouts_;  // by their artwork's id
};

void Page::write(const record::Game& game, std::string_view /*file*/, record::Walker& walker, std::string& out) {
    text::JsonOutput json;
    write_entry(game, 0, json);
    append_data_element("class=\"entry\"", json, out);
    const auto layout = write_game_data(game, walker, notation_, json);
    append_data_element("class=\"game\"", json, out);
    if (!layout) return;
    const std::string id = artwork_id(*layout);
    const std::scoped_lock lock{mutex_};
    layouts_.try_emplace(id, layout);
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

std::string served_page() {
    const Page empty{""};
    std::string page = empty.head() + "<template id=\"served\"></template>\n" + empty.foot();
    // A page that holds its games may ask nobody for anything.
    page.insert(page.find("default-src"), "connect-src 'self'; img-src data:; ");
    return page.insert(page.find("<title>"), "<link rel=\"icon\" href=\"data:,\">\n");
}

std::unique_ptr<Writer> page_writer(const WriteOptions& options) {
    return std::make_unique<Page>(options.notation);
}

}  // namespace movetext::formats
