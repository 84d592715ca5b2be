#include "formats/writers.hpp"

#include <fmt/format.h>

#include <mutex>
#include <optional>
#include <utility>

#include "formats/html/assets.hpp"
#include "formats/html/handout_moves.hpp"
#include "render/captions.hpp"
#include "render/markup.hpp"
#include "render/svg/drawings.hpp"

namespace movetext::formats {
namespace {

std::string handout_heading(const record::Game& game, const std::string& number) {
    const render::Heading heading = render::heading_of(game);
    const std::string title = heading.title.empty() && number.empty() ? render::players_caption(game) : heading.title;
    const std::string variant = game.variant ? render::variant_caption(*game.variant) : "";
    return fmt::format("<header><h2>{}</h2><p>{}</p></header>\n",
                       render::markup_text(render::joined_parts({number, title}, " ")),
                       render::markup_text(render::joined_parts({heading.details, variant}, " · ")));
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
        note_collection(render::heading_of(game).collection);
        if (!game.has_board) {
            out += fmt::format("<article>{}{}</article>\n", handout_heading(game, ""), handout_errors(game));
            return;
        }
        const bool exercise = options_.exercises && game.plies > 0 && starts_from_position(game);
        HandoutMoves moves{game, walker, game.notation(options_.notation.empty() ? "figurine" : options_.notation),
                           exercise, drawings_};
        const std::string opening = moves.opening();
        if (exercise) {
            const std::string number = fmt::format("{}.", ++exercises_);
            out += fmt::format("<article class=\"exercise\">{}{}</article>\n", handout_heading(game, number), opening);
            solutions_ +=
                fmt::format("<article><h3>{}</h3>{}{}</article>\n", number, moves.play(), handout_errors(game));
        } else {
            out += fmt::format("<article>{}{}{}{}</article>\n", handout_heading(game, ""), opening, moves.play(),
                               handout_errors(game));
        }
    }

    /// The title is known only now. The style sheet sets it at the top.
    std::string foot() const override {
        std::string out = fmt::format("</main>\n<title>{0}</title>\n<h1>{0}</h1>\n", render::markup_text(title()));
        if (exercises_ > 0) out += "<section id=\"solutions\">\n<h2>Solutions</h2>\n" + solutions_ + "</section>\n";
        return out + drawings_.page_element() + "</body>\n</html>\n";
    }

    std::vector<std::string> remarks() const override {
        if (!options_.exercises || exercises_ > 0) return {};
        return {"the handout has no exercises, as no game starts from a set-up and has moves"};
    }

private:
    /// "Endings: Rooks" and "Endings: Pawns" share "Endings".
    void note_collection(const std::string& collection) {
        const std::scoped_lock lock{mutex_};
        std::string& shared = collection_ ? *collection_ : collection_.emplace(collection);
        while (!shared.empty() && !(collection + ": ").starts_with(shared + ": ")) {
            const std::size_t colon = shared.rfind(": ");
            shared.resize(colon == std::string::npos ? 0 : colon);
        }
    }

    std::string title() const {
        if (!options_.title.empty()) return options_.title;
        const std::string title =
            render::joined_parts({exercises_ > 0 ? "Exercises" : "", collection_.value_or("")}, ": ");
        return title.empty() ? "Games" : title;
    }

    WriteOptions options_;
    render::Drawings drawings_;
    std::mutex mutex_;
    std::optional<std::string> collection_;  // as far as all the games share it
    int exercises_ = 0;
    std::string solutions_;
};

}  // namespace

std::unique_ptr<Writer> handout_writer(const WriteOptions& options) {
    return std::make_unique<HandoutWriter>(options);
}

}  // namespace movetext::formats
