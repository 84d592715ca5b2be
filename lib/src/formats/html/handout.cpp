#include "formats/writers.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/html/assets.hpp"
#include "formats/html/handout_moves.hpp"
#include "render/captions.hpp"
#include "render/markup.hpp"
#include "render/svg/drawings.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

/// The players, or else the event, as the title, and the rest below it.
std::string handout_heading(const record::Game& game, const std::string& number) {
    const auto [first, second] = render::sides_in_order(game);
    const bool named = !render::player_caption(game, first).empty() || !render::player_caption(game, second).empty();
    std::string event = render::event_caption(game);
    std::string title = named || event.empty() ? render::players_caption(game) : std::exchange(event, {});
    if (!number.empty()) title = named || title != render::players_caption(game) ? number + ". " + title : number + ".";
    return fmt::format("<header><h2>{}</h2><p>{}</p></header>\n", render::markup_text(title),
                       render::markup_text(event));
}

std::string handout_errors(const record::Game& game) {
    std::string markup;
    for (const record::Finding& finding : game.findings) {
        if (finding.severity() != record::Severity::error) continue;
        markup += fmt::format(R"(<p class="error">Error in the record: {}.</p>)", render::markup_text(finding.message));
    }
    return markup;
}

class HandoutWriter : public Writer {
public:
    explicit HandoutWriter(WriteOptions options) : options_{std::move(options)} {}

    std::string head() const override { return std::string{handout_markup} + "<main>\n"; }

    void write(const record::Game& game, std::string_view /*file*/, record::Walker& walker, std::string& out) override {
        if (!game.has_board) {
            out += fmt::format("<article>{}{}</article>\n", handout_heading(game, ""), handout_errors(game));
            return;
        }
        HandoutMoves moves{game, walker, game.notation(options_.notation.empty() ? "figurine" : options_.notation),
                           [this](const auto& diagram, const auto& caption) { return figure(diagram, caption); }};
        const std::string opening = moves.opening();
        if (options_.exercises && game.plies > 0 && starts_from_position(game)) {
            const std::string number = std::to_string(++exercises_);
            out += fmt::format("<article class=\"exercise\">{}{}</article>\n", handout_heading(game, number), opening);
            solutions_ +=
                fmt::format("<article><h3>{}.</h3>{}{}</article>\n", number, moves.play(false), handout_errors(game));
        } else {
            out += fmt::format("<article>{}{}{}{}</article>\n", handout_heading(game, ""), opening, moves.play(true),
                               handout_errors(game));
        }
    }

    std::string foot() const override {
        std::string out = "</main>\n";
        if (exercises_ > 0) out += "<section id=\"solutions\">\n<h2>Solutions</h2>\n" + solutions_ + "</section>\n";
        return out + drawings_.page_element() + "</body>\n</html>\n";
    }

    std::vector<std::string> remarks() const override {
        if (!options_.exercises || exercises_ > 0) return {};
        return {"the handout has no exercises, as no game starts from a set-up and has moves"};
    }

private:
    std::string figure(const games::Diagram& diagram, const std::string& caption) {
        const render::Picture picture = render::board_picture(diagram, {.medium = render::Medium::paper});
        std::vector<std::string> words{caption};
        words.insert(words.end(), diagram.notes.begin(), diagram.notes.end());
        return fmt::format(R"(<figure><svg viewBox="0 0 {} {}">{}</svg><figcaption>{}</figcaption></figure>)",
                           picture.width, picture.height, drawings_.use(picture),
                           render::markup_text(text::join(words, " · ")));
    }

    WriteOptions options_;
    render::Drawings drawings_;
    int exercises_ = 0;
    std::string solutions_;
};

}  // namespace

std::unique_ptr<Writer> handout_writer(const WriteOptions& options) {
    return std::make_unique<HandoutWriter>(options);
}

}  // namespace movetext::formats
