#include "api/access.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext {
namespace {

Line published_line(const record::Line& line) {
    Line copy{.comments = line.comments};
    for (const record::Move& move : line.moves) {
        const record::Notes& notes = *move.notes;
        copy.moves.push_back({move.san, move.uci, {notes.nags.begin(), notes.nags.end()}, notes.comments});
        for (const record::Line& variation : notes.variations)
            copy.moves.back().variations.push_back(published_line(variation));
    }
    return copy;
}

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

Game Access::game_from(record::Game record, const std::string& file, const Catalog& catalog) {
    auto source = std::make_shared<const std::string>(record.source);
    record.source = *source;
    Game game;
    game.state_ = std::make_shared<const Game::State>(Game::State{catalog, file, std::move(source), std::move(record)});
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
        findings.push_back(api::published(finding, state_->file, state_->record.number));
    }
    return findings;
}

std::vector<Tag> Game::tags() const {
    std::vector<Tag> tags;
    for (const record::Tag& tag : state_->record.tags) tags.push_back({tag.name, tag.value});
    return tags;
}

std::optional<std::string> Game::tag(std::string_view name) const {
    const auto value = state_->record.tag(name);
    return value ? std::optional{std::string{*value}} : std::nullopt;
}

void Game::set_tag(std::string_view name, std::string_view value) {
    if (!valid()) throw Error{"an invalid game is written as it was read, so its tags cannot be set"};
    if (!syntax::is_tag_name(name)) throw Error{"\"" + text::printable(name) + "\" cannot be the name of a tag"};
    for (const std::string_view fixed : {"FEN", "Variant", "GameType", "Result"}) {
        if (text::equal_ignoring_case(name, fixed)) throw Error{"the tag " + std::string{name} + " cannot be set"};
    }
    auto changed = std::make_shared<State>(*state_);
    changed->record.set_tag(text::as_utf8(name), text::as_utf8(value));
    state_ = std::move(changed);
}

Line Game::main_line() const {
    return published_line(state_->record.main_line);
}

std::size_t Game::plies() const {
    return state_->record.plies;
}

std::string Game::fen() const {
    return state_->record.fen;
}

std::string Game::result() const {
    return state_->record.result.empty() ? "*" : state_->record.result;
}

std::string Game::source() const {
    return state_->record.source_text();
}

}  // namespace movetext
