#include "query/fields/fields.hpp"

#include <fmt/format.h>

#include <cmath>

#include "query/fields/mirror.hpp"
#include "query/fields/speed.hpp"
#include "record/time_control.hpp"
#include "text/buffer.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

using games::Side;

Value as_value(std::optional<std::string_view> words) {
    return words ? Value{std::string{*words}} : Value{};
}

Value as_count(std::uint64_t count) {
    return static_cast<std::int64_t>(count);
}

Value player_of(const Subject& subject) {
    if (subject.side) return as_value(subject.game.side_tag(*subject.side));
    const auto white = subject.game.side_tag(Side::white);
    const auto black = subject.game.side_tag(Side::black);
    if (!white && !black) return {};
    return std::string{white.value_or("?")}.append(" - ").append(black.value_or("?"));
}

Value known_year(const Subject& subject) {
    const auto date = date_of(subject.game);
    const auto year = date ? date->year() : std::nullopt;
    return year ? Value{std::int64_t{*year}} : Value{};
}

Value final_fen(const Subject& subject) {
    return subject.game.has_board ? Value{subject.walker->to_end(subject.game).fen()} : Value{};
}

Value joined_moves(const Subject& subject) {
    if (!subject.game.has_board) return {};
    text::Buffer words;
    subject.walker->walk(subject.game, [&](const record::Ply& ply) {
        words.put_all(" ", subject.walker->spell(ply, subject.notation));
    });
    return std::string{words.view().substr(std::min<std::size_t>(1, words.size()))};
}

constexpr Fact fact_table[] = {
    {"player", Type::text, Needs::tags, player_of, "White Red Black P1 P2"},
    {"year", Type::integer, Needs::tags, known_year, "Date UTCDate"},
    {"plies", Type::integer, Needs::replay, [](const Subject& s) { return as_count(s.game.plies); }},
    {"result", Type::result, Needs::replay, [](const Subject& s) { return Value{s.game.result}; }},
    {"ending", Type::ending, Needs::replay,
     [](const Subject& s) { return s.game.ending ? as_value(s.game.ending->name) : Value{}; }},
    {"variant", Type::variant, Needs::replay,
     [](const Subject& s) { return s.game.variant != nullptr ? Value{s.game.variant->name} : Value{}; }},
    {"valid", Type::boolean, Needs::replay, [](const Subject& s) { return Value{s.game.valid}; }},
    {"file", Type::text, Needs::replay, [](const Subject& s) { return as_value(s.file); }},
    {"game", Type::integer, Needs::replay, [](const Subject& s) { return as_count(s.game.number); }},
    {"line", Type::integer, Needs::replay, [](const Subject& s) { return as_count(s.game.line); }},
    {"fen", Type::text, Needs::board, final_fen},
    {"moves", Type::text, Needs::board, joined_moves},
    {"final_fen", Type::text, Needs::board, final_fen},
    {"speed", Type::text, Needs::replay, [](const Subject& s) { return as_value(speed_of(s.game)); },
     "TimeControl Site", tags_settle_speed},
};

bool is_rating(std::string_view name) {
    return name == "WhiteElo" || name == "BlackElo";
}

/// A rating that is no number is left out too: a database takes a column's type from its first rows, and fails on a
/// later cell that does not fit.
Value tag_column(const record::Game& game, std::string_view name) {
    auto value = game.tag(name);
    if (!value && (name == "White" || name == "Black" || is_rating(name)))
        value = game.side_tag(name[0] == 'W' ? Side::white : Side::black, name.substr(5));
    if (!value && name == "Result") value = game.result;
    if (!value || record::is_unknown(*value)) return {};
    return is_rating(name) && !text::parse_count(value->substr(value->starts_with('-') ? 1 : 0)) ? Value{}
                                                                                                 : as_value(value);
}

}  // namespace

std::vector<std::string_view> fact_names(bool with_moves) {
    std::vector<std::string_view> names;
    for (const Fact& fact : fact_table) names.push_back(fact.name);
    for (const Fact& fact : with_moves ? move_facts() : std::span<const Fact>{}) names.push_back(fact.name);
    return names;
}

Field::Field(std::string_view name, Use use) : name_{name}, use_{use} {
    for (const Fact& fact : fact_table) {
        if (fact.name == name) fact_ = &fact;
    }
    for (const Fact& fact : move_facts()) {
        if (fact.name == name && knows_moves()) fact_ = &fact;
    }
}

Type Field::type() const {
    if (!is_tag()) return fact_->type;
    const auto is = [&](std::string_view tag) { return text::equal_ignoring_case(name_, tag); };
    if (is("Round")) return Type::round;
    if (is("Result")) return Type::result;
    if (name_.ends_with("TimeControl") || name_.starts_with("TimeControl") || is("TimeControl"))
        return Type::time_control;
    if (is("WhiteElo") || is("BlackElo") || is("RedElo") || is("PlyCount")) return Type::number;
    return name_.ends_with("Date") || is("Date") || is("UTCDate") || is("EventDate") ? Type::date : Type::text;
}

std::vector<std::string> Field::tags_read() const {
    std::vector<std::string> names{name_};
    for (const std::string_view tag : text::words(is_tag() ? "" : fact_->tags)) names.emplace_back(tag);
    return names;
}

Value Field::value(const Subject& subject) const {
    if (is_of_move()) return fact_->get(subject);
    if (subject.moment != nullptr && needs() == Needs::board) {
        record::Walker walker;  // the subject's is in the middle of the game
        return game_value({subject.game, subject.file, &walker, subject.notation});
    }
    if (!subject.mirrored) return game_value(subject);
    if (is_tag() && type() != Type::result) {
        const std::string other = mirrored_tag_name(name_);
        const bool is_white = other != name_ && other.starts_with("White");
        return as_value(is_white ? subject.game.side_tag(Side::white, other.substr(5))
                                 : tag_value(subject.game, other));
    }
    const Value found = game_value(subject);
    const auto* result = type() == Type::result ? std::get_if<std::string>(&found) : nullptr;
    return result != nullptr ? Value{mirrored_result(*result)} : found;
}

Value Field::game_value(const Subject& subject) const {
    if (!is_tag()) return fact_->get(subject);
    return is_column() ? tag_column(subject.game, name_) : as_value(tag_value(subject.game, name_));
}

std::optional<std::string> as_text(Value found) {
    if (auto* words = std::get_if<std::string>(&found)) return std::move(*words);
    if (const auto* number = std::get_if<std::int64_t>(&found)) return std::to_string(*number);
    if (const auto* truth = std::get_if<bool>(&found)) return *truth ? "true" : "false";
    if (const auto* real = std::get_if<double>(&found)) return fmt::format("{}", *real);
    return std::nullopt;
}

double Field::number(const Subject& subject) const {
    const Value found = value(subject);
    if (const auto* whole = std::get_if<std::int64_t>(&found)) return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&found)) return *real;
    const auto* words = std::get_if<std::string>(&found);
    if (words == nullptr) return NAN;
    if (const auto plain = text::parse_number(*words)) return *plain;
    const auto control = type() == Type::time_control ? record::TimeControl::parse(*words) : std::nullopt;
    return control ? control->base : NAN;
}

std::optional<std::string_view> tag_value(const record::Game& game, std::string_view name) {
    const auto value = game.tag(name);
    return value ? std::optional{text::trim_spaces(*value)} : std::nullopt;
}

std::optional<Period> date_of(const record::Game& game) {
    const auto date = Period::parse(tag_value(game, "Date").value_or(""));
    return date ? date : Period::parse(tag_value(game, "UTCDate").value_or(""));
}

}  // namespace movetext::query
