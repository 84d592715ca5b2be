#include "formats/json/reader.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "formats/json/writer.hpp"
#include "formats/pgn/writer.hpp"
#include "record/commands.hpp"
#include "record/roster.hpp"
#include "syntax/comments.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"
#include "syntax/tags.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

using Json = nlohmann::ordered_json;

[[noreturn]] void reject(std::string_view key, std::string_view fault) {
    throw std::invalid_argument{fmt::format("\"{}\" {}", text::clipped(key, 40), fault)};
}

/// Null if the key is absent or null.
const Json* member(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const std::string& as_text(const Json& value, std::string_view key) {
    if (!value.is_string()) reject(key, "must be text");
    return value.get_ref<const std::string&>();
}

std::string text_at(const Json& object, const char* key) {
    const Json* value = member(object, key);
    return value == nullptr ? "" : as_text(*value, key);
}

const Json::array_t& list_at(const Json& object, const char* key) {
    static const Json::array_t none;
    const Json* value = member(object, key);
    if (value != nullptr && !value->is_array()) reject(key, "must be a list");
    return value == nullptr ? none : value->get_ref<const Json::array_t&>();
}

double as_number(const Json& value, std::string_view key, double least, double most) {
    if (!value.is_number() || value.get<double>() < least || value.get<double>() > most) {
        reject(key, fmt::format("must be a number from {} to {}", least, most));
    }
    return value.get<double>();
}

std::optional<std::int64_t> scaled_at(const Json& object, const char* key, double least, double most,
                                      double scale = 1) {
    const Json* value = member(object, key);
    if (value == nullptr) return std::nullopt;
    return std::llround(as_number(*value, key, least, most) * scale);
}

std::vector<std::string> comments_at(const Json& object, const char* key) {
    std::vector<std::string> comments;
    for (const Json& comment : list_at(object, key)) {
        std::string words = syntax::comment_words("{" + as_text(comment, key) + "}");
        if (!words.empty()) comments.push_back(std::move(words));
    }
    return comments;
}

std::optional<record::Evaluation> evaluation_of(const Json& move) {
    const Json* eval = member(move, "eval");
    if (eval == nullptr) return std::nullopt;
    const auto mate = scaled_at(*eval, "mate", -1e6, 1e6);
    const auto value = mate ? mate : scaled_at(*eval, "cp", -1e8, 1e8);
    if (!value) reject("eval", "must have \"cp\" or \"mate\"");
    return record::Evaluation{
        .mate = mate.has_value(), .value = static_cast<int>(*value), .depth = scaled_at(*eval, "depth", 0, 1e9)};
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
    return !written.empty() && record::split_commands(written) == parts ? written : record::join_commands(parts);
}

std::string set_up_of(const Json& object) {
    std::string fen = text_at(object, "setup");
    if (fen.find_first_of("\"{}\r\n") != std::string::npos) reject("setup", "is no FEN");
    return fen;
}

/// A move's text must not become a comment, a result or two moves.
std::string word_of(const Json& move) {
    const char* const key = member(move, "san") != nullptr ? "san" : "uci";
    std::string word = text_at(move, key);
    syntax::Lexer lexer{word, 0, {.tagged = true}};
    const syntax::Token token = lexer.next();
    const bool one_move = token.kind == syntax::Token::Kind::move && token.span.size() == word.size();
    if (!one_move || !syntax::standard_result(word, games::Script::draughts).empty()) {
        reject(key, fmt::format("must be one move, not \"{}\"", text::clipped(word, 40)));
    }
    return word;
}

record::Line line_of(const Json& object, const char* key) {
    if (!object.is_object()) reject(key, "must hold objects");
    record::Line line{.comments = comments_at(object, "comments"), .set_up = set_up_of(object)};
    line.followed_by = static_cast<std::size_t>(scaled_at(object, "followed_by", 0, 1e9).value_or(0));
    for (const Json& entry : list_at(object, "moves")) {
        if (!entry.is_object()) reject("moves", "must hold objects");
        record::Move& move = line.moves.emplace_back(record::Move{.san = word_of(entry), .half_move = unnumbered});
        if (entry.size() == 2 && entry.contains("san") && entry.contains("uci")) continue;
        record::Notes& notes = move.notes.edit();
        notes.comments = comments_of(entry);
        notes.set_up = set_up_of(entry);
        for (const Json& nag : list_at(entry, "nags"))
            notes.nags.push_back(static_cast<record::Nag>(as_number(nag, "nags", 0, UINT16_MAX)));
        for (const Json& variation : list_at(entry, "variations"))
            notes.variations.push_back(line_of(variation, "variations"));
    }
    return line;
}

record::Tag tag_of(const std::string& name, const Json& value) {
    if (!syntax::is_tag_name(name)) reject(name, "cannot be the name of a tag");
    return {name, value.is_number() ? value.dump() : as_text(value, name)};
}

std::vector<record::Tag> tags_of(const Json& game) {
    std::vector<record::Tag> tags;
    if (const Json* named = member(game, "tags")) {
        if (!named->is_object()) reject("tags", "must be an object");
        for (const auto& [name, value] : named->items()) {
            if (!value.is_null()) tags.push_back(tag_of(name, value));
        }
    }
    for (const Json& repeat : list_at(game, "repeated_tags")) {
        if (member(repeat, "value") == nullptr) reject("repeated_tags", "must hold a name and a value each");
        const auto size = static_cast<std::int64_t>(tags.size());
        const std::int64_t index = std::min(size, scaled_at(repeat, "index", 0, 1e9).value_or(size));
        tags.insert(tags.begin() + index, tag_of(text_at(repeat, "name"), repeat["value"]));
    }
    return tags;
}

/// `variant` is null if the record names none, or one that is not known.
std::string pgn_of(const Json& game, const games::Variant* variant) {
    record::Game tagged{.tags = tags_of(game)};
    // The replay will then say that it is unknown.
    if (const std::string name = text_at(game, "variant"); variant == nullptr && !name.empty())
        tagged.set_tag("Variant", name);

    const std::string result = text_at(game, "result");
    const games::Script script = variant != nullptr ? variant->script : games::Script::algebraic;
    const bool closes = !syntax::standard_result(result, script).empty();
    if (!closes && !result.empty() && !tagged.tag("Result")) tagged.set_tag("Result", result);

    std::string pgn;
    for (const record::Tag& tag : tagged.tags) {
        // `san` is in English whatever the record once was.
        if (!text::equal_ignoring_case(tag.name, record::piece_letters_tag)) write_tag(tag.name, tag.value, pgn);
    }
    if (!pgn.empty()) pgn += '\n';
    write_movetext(line_of(game, "moves"), closes ? result : "*", Flavour::pgn, pgn);
    return pgn;
}

}  // namespace

tl::expected<JsonGame, std::string> read_json_game(std::string_view record, const games::Catalog& catalog) {
    try {
        const Json game = Json::parse(record);
        const auto format = game.is_object() ? scaled_at(game, "format", 1, 1e9) : std::nullopt;
        if (format > json_format)
            reject("format", fmt::format("is {}, and this version reads up to {}", *format, json_format));
        if (!game.contains("moves") && !game.contains("raw")) reject("moves", "is missing, so this is no game");
        std::string raw = text_at(game, "raw");
        const std::string type = text_at(game, "game_type");
        const games::Variant* variant =
            type.empty() ? catalog.find(text_at(game, "variant")) : catalog.find_game_type(type);
        const auto& findings = list_at(game, "findings");
        const auto is_bad_json = [](const Json& finding) { return text_at(finding, "code") == "bad-json"; };
        if (!raw.empty() && std::any_of(findings.begin(), findings.end(), is_bad_json))
            return JsonGame{.pgn = std::move(raw), .unreadable = true};
        return JsonGame{raw.empty() ? pgn_of(game, variant) : std::move(raw), variant};
    } catch (const Json::parse_error& error) {
        const bool cut_off = error.byte > record.size();
        return tl::unexpected{cut_off ? std::string{"it breaks off before its end"}
                                      : fmt::format("it is malformed at its byte {}", error.byte)};
    } catch (const Json::out_of_range&) {
        return tl::unexpected{std::string{"a number in it is too large"}};
    } catch (const std::invalid_argument& error) {
        return tl::unexpected{std::string{error.what()}};
    }
}

}  // namespace movetext::formats
