#include "formats/decoders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/json/document.hpp"
#include "formats/json/records.hpp"
#include "formats/writers.hpp"
#include "record/builder.hpp"
#include "record/foreign_commands.hpp"
#include "record/limits.hpp"
#include "record/roster.hpp"
#include "syntax/characters.hpp"
#include "syntax/results.hpp"
#include "syntax/tags.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

using Json = JsonDocument::Value;
using record::Node;

[[noreturn]] void reject(const Json& value, std::string_view key, std::string_view fault) {
    throw JsonFault{value.span(), fmt::format("\"{}\" {}", text::clipped(key, 40), fault)};
}

std::string as_text(const Json& value, std::string_view key) {
    if (!value.is_text()) reject(value, key, "must be text");
    return value.text();
}

std::string text_at(const Json& object, std::string_view key) {
    const auto value = object[key];
    return value ? as_text(*value, key) : "";
}

std::vector<Json> list_at(const Json& object, std::string_view key) {
    const auto value = object[key];
    if (value && !value->is_array()) reject(*value, key, "must be a list");
    return value ? value->items() : std::vector<Json>{};
}

double as_number(const Json& value, std::string_view key, double least, double most) {
    const auto number = value.number();
    if (!number || *number < least || *number > most)
        reject(value, key, fmt::format("must be a number from {} to {}", least, most));
    return *number;
}

std::optional<std::int64_t> scaled_at(const Json& object, std::string_view key, double least, double most,
                                      double scale = 1) {
    const auto value = object[key];
    return value ? std::optional{std::llround(as_number(*value, key, least, most) * scale)} : std::nullopt;
}

std::vector<std::string> comments_at(const Json& object, std::string_view key) {
    std::vector<std::string> comments;
    for (const Json& comment : list_at(object, key)) {
        std::string buffer;
        std::string words{record::tidy_comment(as_text(comment, key), buffer)};
        if (!words.empty()) comments.push_back(std::move(words));
    }
    return comments;
}

std::optional<record::Evaluation> evaluation_of(const Json& move) {
    const auto eval = move["eval"];
    if (!eval) return std::nullopt;
    const auto mate = scaled_at(*eval, "mate", -1e6, 1e6);
    const auto value = mate ? mate : scaled_at(*eval, "cp", -1e8, 1e8);
    if (!value) reject(*eval, "eval", "must have \"cp\" or \"mate\"");
    return record::Evaluation{
        .mate = mate.has_value(), .value = static_cast<int>(*value), .depth = scaled_at(*eval, "depth", 0, 1e9)};
}

/// Whether some release would give these keys for the comments. Whose move it is is not known before the replay.
bool could_mean(const std::vector<std::string>& comments, const record::Commentary& keys) {
    record::Commentary standard = record::split_commands(comments);
    if (standard.short_clock && keys.clock == *standard.clock * 60) standard.clock = keys.clock;
    const auto with_foreign = [&](games::Side mover) {
        record::Commentary all = standard;
        record::add_foreign_commands(all, mover);
        // Earlier releases read fewer forms.
        if (!keys.clock) all.clock = standard.clock;
        if (!keys.elapsed) all.elapsed = standard.elapsed;
        if (!keys.evaluation) all.evaluation = standard.evaluation;
        return all;
    };
    return standard == keys || with_foreign(games::Side::white) == keys || with_foreign(games::Side::black) == keys;
}

std::vector<std::string> comments_of(const Json& move) {
    const record::Commentary parts{.prose = comments_at(move, "comments"),
                                   .clock = scaled_at(move, "clock", 0, 4e12, 1000),
                                   .elapsed = scaled_at(move, "elapsed", 0, 4e12, 1000),
                                   .evaluation = evaluation_of(move),
                                   .arrows = comments_at(move, "arrows"),
                                   .squares = comments_at(move, "squares")};
    // Where the keys have been edited, what was once written no longer holds.
    std::vector<std::string> written = comments_at(move, "written");
    return !written.empty() && could_mean(written, parts) ? written : record::join_commands(parts);
}

/// Turns the keys of one record into a game's tags and draft.
class JsonDraft {
public:
    JsonDraft(record::Game& game, std::vector<Node>& draft) : game_{game}, draft_{draft} {}

    void add_tags(const Json& object) {
        if (const auto named = object["tags"]) {
            if (!named->is_object()) reject(*named, "tags", "must be an object");
            for (const Json& value : named->items()) {
                if (!value.is_null()) add_tag(value.key(), value, game_.tags.size());
            }
        }
        for (const Json& repeat : list_at(object, "repeated_tags")) {
            const auto value = repeat["value"];
            if (!value) reject(repeat, "repeated_tags", "must hold a name and a value each");
            if (game_.tags.size() > record::limits::tags) break;
            const auto size = static_cast<std::int64_t>(game_.tags.size());
            const std::int64_t index = std::min(size, scaled_at(repeat, "index", 0, 1e9).value_or(size));
            add_tag(text_at(repeat, "name"), *value, static_cast<std::size_t>(index));
        }
        // `san` is in English whatever the record once was.
        std::erase_if(game_.tags, [](const record::Tag& tag) {
            return text::equal_ignoring_case(tag.name, record::piece_letters_tag);
        });
    }

    /// Sets a tag from one of the record's own keys.
    void set_tag(std::string_view name, const Json& value) {
        const auto same = [&](const record::Tag& tag) { return tag.name == name; };
        const auto old = std::find_if(game_.tags.begin(), game_.tags.end(), same);
        const auto place = old == game_.tags.end() ? old : game_.tags.erase(old);
        add_tag(name, value, static_cast<std::size_t>(place - game_.tags.begin()));
    }

    void add_line(const Json& line) {
        add_comments(comments_at(line, "comments"), line);
        add_set_up(line);
        for (const Json& move : list_at(line, "moves")) {
            if (!move.is_object()) reject(move, "moves", "must hold objects");
            add_move(move);
            for (const Json& nag : list_at(move, "nags"))
                draft_.add(
                    {nag.span(), Node::Kind::glyph, static_cast<std::uint32_t>(as_number(nag, "nags", 0, UINT16_MAX))});
            add_comments_and_variations(move);
            add_set_up(move);
        }
    }

private:
    void add_tag(std::string_view name, const Json& value, std::size_t index) {
        if (!syntax::is_tag_name(name)) reject(value, name, "cannot be the name of a tag");
        std::string words = value.number() ? std::string{value.written()} : as_text(value, name);
        std::replace_if(words.begin(), words.end(), text::is_line_end, ' ');
        game_.tags.insert(game_.tags.begin() + static_cast<std::ptrdiff_t>(index),
                          {game_.keep(name), game_.keep(words), value.span(), value.span()});
    }

    /// A move's text must be one that PGN would read as one move, in case the game has to be written as it stands.
    void add_move(const Json& move) {
        const std::string_view key = move["san"] ? "san" : "uci";
        const std::string word = text_at(move, key);
        if (!is_one_move(word))
            reject(move[key].value_or(move), key, fmt::format("must be one move, not \"{}\"", text::clipped(word, 40)));
        draft_.add(game_.make_node(Node::Kind::word, word, move[key]->span()));
    }

    void add_comments(std::span<const std::string> comments, const Json& owner) {
        for (const std::string& comment : comments)
            draft_.add(game_.make_node(Node::Kind::comment, comment, owner.span()));
    }

    /// Each variation says how many of the move's last comments stand right after it.
    void add_comments_and_variations(const Json& move) {
        const std::vector<std::string> all = comments_of(move);
        const std::vector<Json> variations = list_at(move, "variations");
        const auto followers = [](const Json& line) {
            return static_cast<std::size_t>(scaled_at(line, "followed_by", 0, 1e9).value_or(0));
        };
        std::span<const std::string> comments = all;
        const auto add_next = [&](std::size_t count) {
            count = std::min(count, comments.size());
            add_comments(comments.first(count), move);
            comments = comments.subspan(count);
        };
        std::size_t later = 0;
        for (const Json& variation : variations) later += followers(variation);
        add_next(comments.size() - std::min(later, comments.size()));
        for (const Json& variation : variations) {
            if (!variation.is_object()) reject(variation, "variations", "must hold objects");
            const auto [begin, end] = variation.span();
            draft_.open({begin, begin + 1});
            add_line(variation);
            draft_.close({end - 1, end});
            add_next(followers(variation));
        }
    }

    void add_set_up(const Json& owner) {
        const std::string fen = text_at(owner, "setup");
        if (fen.find_first_of("\"{}\r\n") != std::string::npos) reject(*owner["setup"], "setup", "is no FEN");
        if (!fen.empty()) draft_.add(game_.make_node(Node::Kind::set_up, fen, owner["setup"]->span()));
    }

    record::Game& game_;
    record::Builder draft_;
};

void read_keys(const Json& object, Decoding& decoding, record::Game& game) {
    JsonDraft draft{game, decoding.nodes};
    draft.add_tags(object);
    // The replay will then say that it is unknown.
    if (game.variant == nullptr && !text_at(object, "variant").empty()) draft.set_tag("Variant", *object["variant"]);

    const std::string result = text_at(object, "result");
    const std::string_view closing = syntax::standard_result(result, game.forms());
    if (closing.empty() && !result.empty() && !game.tag("Result")) draft.set_tag("Result", *object["result"]);
    if (!closing.empty()) game.result = closing;
    game.closing = result.empty() ? text::Span{} : object["result"]->span();
    draft.add_line(object);
}

/// An invalid game carries its PGN, which is read in place of the other keys.
void read_raw(const Json& object, Decoding& decoding, record::Game& game) {
    const Json raw = *object["raw"];
    const std::string pgn = raw.text();
    if (std::ranges::any_of(list_at(object, "findings"),
                            [](const Json& one) { return text_at(one, "code") == "bad-json"; }))
        return decoding.transcript->refuse(pgn, record::Code::bad_json, raw.span(),
                                           "this record holds JSON that could not be read");
    const std::size_t begin = syntax::skip_blanks(pgn, 0);
    decoding.transcript->set_variant(game.variant);
    decoding.transcript->copy(std::string_view{pgn}.substr(begin),
                              {raw.span().begin + escaped_offset(raw.written(), begin), raw.span().end},
                              escaped_offset);
}

void decode_json(Decoding& decoding, record::Game& game) {
    try {
        const JsonDocument document{game.source};
        const Json object = document.root();
        if (const auto format = scaled_at(object, "format", 1, 1e9); format > json_format)
            reject(*object["format"], "format",
                   fmt::format("is {}, and this version reads up to {}", *format, json_format));
        const std::vector<Json> members = object.is_object() ? object.items() : std::vector<Json>{};
        if (std::none_of(members.begin(), members.end(),
                         [](const Json& one) { return one.key() == "moves" || one.key() == "raw"; }))
            throw JsonFault{{}, "\"moves\" is missing, so this is no game"};
        const std::string type = text_at(object, "game_type");
        game.variant =
            type.empty() ? decoding.catalog.find(text_at(object, "variant")) : decoding.catalog.find_game_type(type);
        if (!text_at(object, "raw").empty()) return read_raw(object, decoding, game);
        read_keys(object, decoding, game);
    } catch (const JsonFault& fault) {
        decoding.transcript->refuse(
            game.source, fault.past_limit ? record::Code::limit_exceeded : record::Code::bad_json, fault.span,
            (fault.past_limit ? "" : "this JSON record cannot be read: ") + fault.message);
    }
}

std::string_view unclosed_array(char first, char last) {
    return first == '[' && last != ']' ? "the JSON array is never closed" : "";
}

}  // namespace

const Decoder json_decoder{.recognises = opens_as_json,
                           .next_game = next_json_record,
                           .decode = decode_json,
                           .most_bytes = record::limits::json_bytes,
                           .fresh_start = "\n{",
                           .damage = unclosed_array,
                           .spells_moves = true};

}  // namespace movetext::formats
