#include "api/access.hpp"
#include "record/walker.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext {
namespace {

struct MoveCopier {
    record::Walker& walker;
    Line& line;

    void operator()(const record::Ply& ply) const {
        const record::Game& game = walker.game();
        Move& move = line.moves.emplace_back();
        move.san = walker.spell();
        move.uci = walker.spell(games::Notation::coordinates);
        for (const record::Node& glyph : ply.notes.glyphs()) move.nags.push_back(static_cast<int>(glyph.value));
        move.comments = game.comments(ply.notes);
        record::NodesOfKind comments = ply.notes.comments();
        std::size_t before = 0;
        for (const record::Node& open : ply.notes.variations()) {
            Line& variation = move.variations.emplace_back();
            variation.comments = game.comments(record::Line::opened_by(open).opening());
            for (; !comments.empty() && &*comments < &open; ++comments) ++before;
            if (before < move.comments.size()) variation.comments_before = before;
            walker.walk_variation(open, MoveCopier{walker, variation});
        }
    }
};

}  // namespace

Finding api::published(const record::Finding& finding, std::string_view file, std::uint64_t game) {
    const record::Severity severity = finding.severity();
    return {.severity = severity == record::Severity::error     ? Severity::error
                        : severity == record::Severity::warning ? Severity::warning
                                                                : Severity::style,
            .code = std::string{record::describe(finding.code).name},
            .file = std::string{file},
            .game = game,
            .line = finding.line,
            .column = finding.column,
            .token = finding.token,
            .message = finding.message,
            .suggestions = finding.suggestions};
}

Game Access::game_from(record::Game record, std::shared_ptr<const api::Provenance> from) {
    record.detach();
    Game game;
    game.state_ = std::make_shared<const Game::State>(Game::State{std::move(from), std::move(record)});
    return game;
}

std::string Game::variant() const {
    return state_->record.variant != nullptr ? state_->record.variant->name : "unknown";
}

bool Game::valid() const {
    return state_->record.valid;
}

std::vector<Finding> Game::findings() const {
    std::vector<Finding> findings;
    for (const record::Finding& finding : state_->record.findings) {
        if (!state_->from->ignored[static_cast<std::size_t>(finding.code)])
            findings.push_back(api::published(finding, state_->from->file, state_->record.number));
    }
    return findings;
}

std::vector<Tag> Game::tags() const {
    std::vector<Tag> tags;
    for (const record::Tag& tag : state_->record.tags) tags.push_back({std::string{tag.name}, std::string{tag.value}});
    return tags;
}

std::optional<std::string> Game::tag(std::string_view name) const {
    const auto value = state_->record.tag(name);
    return value ? std::optional{std::string{*value}} : std::nullopt;
}

Value Game::field(std::string_view name) const {
    const query::Field field{name, query::Field::Use::column};
    record::Walker walker;
    return api::typed(field, field.value({state_->record, state_->from->file, &walker}));
}

Position Game::start() const {
    return Cursor{*this}.position();
}

Line Game::main_line() const {
    const record::Game& record = state_->record;
    Line line{.comments = record.comments(record.main_line().opening())};
    record::Walker walker;
    if (record.has_board) walker.walk(record, MoveCopier{walker, line});
    return line;
}

std::size_t Game::plies() const {
    return state_->record.plies;
}

std::string Game::fen() const {
    return state_->record.has_board ? record::Walker{}.to_end(state_->record).fen() : "";
}

std::string Game::result() const {
    return state_->record.result;
}

std::string Game::source() const {
    const record::Game& record = state_->record;
    if (!record.decoded || !record.valid) return text::as_utf8(record.source);
    // A game from another format is given as PGN too.
    return std::string{text::trim(to_text(*this))};
}

}  // namespace movetext
