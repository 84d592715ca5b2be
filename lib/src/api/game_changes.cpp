// The members of Game that build or change one. New moves go through the one move loop, as a decoder's do.
#include <fmt/format.h>

#include <algorithm>

#include "api/access.hpp"
#include "formats/transcript.hpp"
#include "reader/checks/results.hpp"
#include "reader/game_reader.hpp"
#include "reader/named_variant.hpp"
#include "record/builder.hpp"
#include "record/limits.hpp"
#include "syntax/results.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/edit/lines.hpp"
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

/// Without a value, the tag is removed.
record::Game with_tag(record::Game game, const Catalog& catalog, std::string_view name,
                      std::optional<std::string_view> value) {
    require_valid(game);
    if (!syntax::is_tag_name(name)) throw Error{"\"" + text::printable(name) + "\" cannot be the name of a tag"};
    const auto named = [&] {
        return reader::named_variant(Access::games_of(catalog), reader::KnownTags{game}).variant;
    };
    const games::Variant* const before = named();
    if (value) {
        game.set_tag(name, text::as_utf8(*value));
    } else {
        std::erase_if(game.tags, [&](const record::Tag& tag) { return text::equal_ignoring_case(tag.name, name); });
    }
    constexpr std::string_view fixed[] = {"FEN", "Variant", "GameType", "Result"};
    if (edit::is_named({name}, fixed) || (named() != before && named() != game.variant))
        throw Error{"the tag " + std::string{name} + " cannot be changed"};
    if (game.tags.size() > record::limits::tags) throw Error{"the game would have too many tags"};
    return game;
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
            if (!formats::is_one_move(word)) throw Error{"\"" + text::printable(word) + "\" is not a move"};
            add_text(Kind::word, text::as_utf8(word));
            for (const int nag : move.nags) {
                if (nag < 0 || nag > game_.variant->forms.highest_nag) throw Error{fmt::format("{} is no NAG", nag)};
                builder_.add({{}, Kind::glyph, static_cast<std::uint32_t>(nag)});
            }
            const std::span comments{move.comments};
            std::size_t added = 0;
            for (const Line& variation : move.variations) {
                const std::size_t before = std::clamp(variation.comments_before, added, comments.size());
                add_comments(comments.subspan(added, before - added));
                added = before;
                builder_.open();
                add_line(variation);
                builder_.close();
            }
            add_comments(comments.subspan(added));
        }
    }

    void add_comments(std::span<const std::string> comments) {
        std::string buffer;
        for (const std::string& comment : comments) {
            const std::string_view words = record::tidy_comment(comment, buffer);
            if (!words.empty()) add_text(Kind::comment, words);
        }
    }

    void add_text(Kind kind, std::string_view words) {
        constexpr std::size_t marks_around = 10;  // a move number, braces and spaces
        bytes_ += words.size() + marks_around;
        if (bytes_ > record::limits::game_bytes) throw Error{"the game would be too large to be read again"};
        builder_.add(game_.make_node(kind, words));
    }

    record::Game& game_;
    std::size_t bytes_ = 0;
    std::vector<record::Node> nodes_;
    record::Builder builder_{nodes_};
};

/// A new record with the tags of `old`, so that changes do not pile up old texts. Throws Error if it is invalid.
record::Game replayed(const record::Game& old, const Line& line, const api::Provenance& from) {
    record::Game draft;
    draft.variant = old.variant;
    draft.result = old.result;
    draft.tags = old.tags;
    const games::Catalog& catalog = Access::games_of(from.catalog);
    formats::Transcript transcript;
    transcript.write_tags(draft, catalog);
    transcript.write_movetext(draft, Drafter{line, draft}.nodes());

    record::Game game;
    game.number = old.number;
    game.line = old.line;
    transcript.prepare(game);
    const reader::ReadOptions options{.lenient = from.lenient, .style = from.strict};
    reader::GameReader{catalog, options}.read(transcript.pgn(), game);
    transcript.conclude(game);
    game.detach();
    if (const record::Finding* error = game.first_error()) throw Error{text::printable(error->message)};
    for (record::Finding& finding : game.findings) finding.line = game.line;  // the text that it pointed into is gone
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

void put_result(record::Game& game, std::string_view result) {
    game.result = result;
    edit::TagSheet{game}.set("Result", result);
}

/// For a game whose main line is no longer the one that its tags speak of.
void renew_ending(record::Game& game) {
    const std::optional<games::Ending> ending = game.ending;
    if (game.result != "*" || game.tag("Result").value_or("*") != "*") edit::leave_unfinished(game);
    if (ending && ending->stops_play) put_result(game, reader::result_of(*ending, *game.variant));
    if (game.tag("PlyCount")) edit::TagSheet{game}.set("PlyCount", std::to_string(game.plies));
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
    state_ = std::make_shared<const State>(State{from, replayed(bare, {}, *from)});
}

void Game::set_tag(std::string_view name, std::string_view value) {
    if (value.size() > record::limits::tag_bytes) throw Error{"the value is too long for a tag"};
    record::Game game = with_tag(state_->record, state_->from->catalog, name, value);
    state_ = std::make_shared<const State>(State{state_->from, std::move(game)});
}

void Game::remove_tag(std::string_view name) {
    record::Game game = with_tag(state_->record, state_->from->catalog, name, std::nullopt);
    state_ = std::make_shared<const State>(State{state_->from, std::move(game)});
}

void Game::set_main_line(const Line& line) {
    const record::Game& old = state_->record;
    require_whole_tree(old);
    record::Game game = replayed(old, line, *state_->from);
    if (!has_same_moves(old, game)) {
        renew_ending(game);
        game = replayed(game, line, *state_->from);
    }
    state_ = std::make_shared<const State>(State{state_->from, std::move(game)});
}

void Game::set_result(std::string_view result) {
    require_whole_tree(state_->record);
    const std::string_view standard = syntax::standard_result(result, state_->record.variant->forms);
    if (standard.empty()) throw Error{"\"" + text::printable(result) + "\" is no result in " + variant()};
    record::Game game = state_->record;
    put_result(game, standard);
    state_ = std::make_shared<const State>(State{state_->from, replayed(game, main_line(), *state_->from)});
}

}  // namespace movetext
