// The members of Game that build or change one. New moves go through the one move loop, as a decoder's do.
#include <fmt/core.h>

#include <algorithm>

#include "api/access.hpp"
#include "reader/checks/results.hpp"
#include "reader/game_reader.hpp"
#include "reader/named_variant.hpp"
#include "record/builder.hpp"
#include "record/limits.hpp"
#include "syntax/results.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/edit/tag_sheet.hpp"

namespace movetext {
namespace {

using Kind = record::Node::Kind;

void require_valid(const record::Game& game) {
    if (!game.valid) throw Error{"an invalid game is written as it was read, so it cannot be changed"};
}

/// Throws Error unless Game::main_line() holds all of its movetext.
void require_whole_tree(const record::Game& game) {
    require_valid(game);
    if (std::ranges::any_of(game.nodes, [](const record::Node& node) { return node.kind == Kind::set_up; }))
        throw Error{"the game sets up a new position on its way, so only its tags can be changed"};
}

template <class Change>
void change_tag(record::Game& game, const Catalog& catalog, std::string_view name, Change change) {
    require_valid(game);
    if (!syntax::is_tag_name(name)) throw Error{"\"" + text::printable(name) + "\" cannot be the name of a tag"};
    const auto named = [&] {
        return reader::named_variant(Access::games_of(catalog), reader::KnownTags{game}).variant;
    };
    const games::Variant* const before = named();
    change();
    constexpr std::string_view fixed[] = {"FEN", "Variant", "GameType", "Result"};
    if (edit::is_named({name}, fixed) || (named() != before && named() != game.variant))
        throw Error{"the tag " + std::string{name} + " cannot be changed"};
    if (game.tags.size() > record::limits::tags) throw Error{"the game would have too many tags"};
}

/// A tree as nodes in which every move is still a word. Their texts go into the game.
class Drafter {
public:
    Drafter(const Line& line, record::Game& game) : game_{game} { add_line(line); }

    const std::vector<record::Node>& nodes() const { return nodes_; }

private:
    void add_line(const Line& line) {
        if (builder_.depth() > record::limits::variation_depth) throw Error{"the variations are nested too deeply"};
        add_comments(line.comments);
        for (const Move& move : line.moves) {
            const std::string_view word = text::trim(move.san.empty() ? move.uci : move.san);
            if (word.empty()) throw Error{"a move cannot be empty"};
            builder_.add(game_.make_node(Kind::word, text::as_utf8(word)));
            for (const int nag : move.nags) {
                if (nag < 0 || nag > game_.variant->forms.highest_nag) throw Error{fmt::format("{} is no NAG", nag)};
                builder_.add({{}, Kind::glyph, static_cast<std::uint32_t>(nag)});
            }
            add_comments(move.comments);
            for (const Line& variation : move.variations) {
                builder_.open();
                add_line(variation);
                builder_.close();
            }
        }
    }

    void add_comments(const std::vector<std::string>& comments) {
        std::string buffer;
        for (const std::string& comment : comments) {
            const std::string_view words = record::tidy_comment(comment, buffer);
            if (!words.empty()) builder_.add(game_.make_node(Kind::comment, words));
        }
    }

    record::Game& game_;
    std::vector<record::Node> nodes_;
    record::Builder builder_{nodes_};
};

/// A new record with the tags of `old`, so that changes do not pile up old texts. Throws Error if it is invalid.
record::Game replayed(const record::Game& old, const Line& line, std::string_view result, const api::Provenance& from) {
    record::Game game;
    game.number = old.number;
    game.line = old.line;
    game.variant = old.variant;
    game.result = result;
    for (const record::Tag& tag : old.tags) game.tags.push_back({game.keep(tag.name), game.keep(tag.value)});
    if (result != old.result) edit::TagSheet{game}.set("Result", result);
    const reader::ReadOptions options{.lenient = from.lenient};
    reader::GameReader{Access::games_of(from.catalog), options}.read_draft(Drafter{line, game}.nodes(), game);
    for (const record::Finding& finding : game.findings) {
        if (finding.severity() == record::Severity::error) throw Error{text::printable(finding.message)};
    }
    return game;
}

bool has_same_moves(const record::Game& one, const record::Game& other) {
    record::Moves theirs = other.main_line().moves();
    for (const record::Move move : one.main_line().moves()) {
        if (theirs.empty() || (*theirs).code() != move.code()) return false;
        ++theirs;
    }
    return theirs.empty();
}

std::string decided_result(const record::Game& game) {
    return game.ending && game.ending->stops_play ? reader::result_of(*game.ending, *game.variant) : "*";
}

}  // namespace

Game::Game(const Position& start) {
    const games::Variant& variant = Access::board_of(start).variant();
    record::Game bare;
    bare.variant = &variant;
    if (start.fen() != variant.start()->fen()) {
        bare.set_tag("SetUp", "1");
        bare.set_tag("FEN", start.fen());
    }
    auto from = std::make_shared<const api::Provenance>(api::Provenance{Access::catalog_of(start)});
    state_ = std::make_shared<const State>(State{from, replayed(bare, {}, bare.result, *from)});
}

void Game::set_tag(std::string_view name, std::string_view value) {
    if (value.size() > record::limits::tag_bytes) throw Error{"the value is too long for a tag"};
    auto changed = std::make_shared<State>(*state_);
    record::Game& game = changed->record;
    change_tag(game, changed->from->catalog, name, [&] { game.set_tag(name, text::as_utf8(value)); });
    state_ = std::move(changed);
}

void Game::remove_tag(std::string_view name) {
    auto changed = std::make_shared<State>(*state_);
    record::Game& game = changed->record;
    change_tag(game, changed->from->catalog, name, [&] {
        std::erase_if(game.tags, [&](const record::Tag& tag) { return text::equal_ignoring_case(tag.name, name); });
    });
    state_ = std::move(changed);
}

void Game::set_main_line(const Line& line) {
    const record::Game& old = state_->record;
    require_whole_tree(old);
    record::Game game = replayed(old, line, old.result, *state_->from);
    if (!has_same_moves(old, game) && decided_result(game) != game.result)
        game = replayed(old, line, decided_result(game), *state_->from);
    state_ = std::make_shared<const State>(State{state_->from, std::move(game)});
}

void Game::set_result(std::string_view result) {
    require_whole_tree(state_->record);
    const std::string_view standard = syntax::standard_result(result, state_->record.variant->forms);
    if (standard.empty()) throw Error{"\"" + text::printable(result) + "\" is no result in " + variant()};
    state_ = std::make_shared<const State>(
        State{state_->from, replayed(state_->record, main_line(), standard, *state_->from)});
}

}  // namespace movetext
