#include "query/fields.hpp"

#include "query/dates.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

constexpr std::pair<std::string_view, Field::Kind> fact_names[] = {
    {"player", Field::Kind::player}, {"year", Field::Kind::year},     {"plies", Field::Kind::plies},
    {"result", Field::Kind::result}, {"ending", Field::Kind::ending}, {"variant", Field::Kind::variant},
    {"valid", Field::Kind::valid},
};

std::string clean_value(const syntax::WrittenTag& tag) {
    std::string value = tag.value();
    const std::string_view trimmed = text::trim(value);
    if (trimmed.size() == value.size() && text::is_utf8(value)) return value;
    return text::as_utf8(trimmed);
}

}  // namespace

std::optional<std::string> tag_value(const syntax::TagBlock& tags, std::string_view name) {
    if (const syntax::WrittenTag* exact = tags.find(name)) return clean_value(*exact);
    for (const syntax::WrittenTag& tag : tags.tags) {
        if (text::equal_ignoring_case(tag.name, name)) return clean_value(tag);
    }
    return std::nullopt;
}

std::optional<std::string> side_tag(const syntax::TagBlock& tags, games::Side side, std::string_view suffix) {
    const auto under = [&](std::string name) { return tag_value(tags, name.append(suffix)); };
    if (side == games::Side::black) return under("Black");
    auto white = under("White");
    if (white && !is_unknown(*white)) return white;
    auto red = under("Red");
    return red ? red : white;
}

std::optional<int> year_of(const syntax::TagBlock& tags) {
    for (const std::string_view name : {"Date", "UTCDate"}) {
        if (const auto period = Period::parse(tag_value(tags, name).value_or(""))) return period->year();
    }
    return std::nullopt;
}

bool is_unknown(std::string_view value) {
    return value.empty() || value == "?" || value == "-" || value == "????.??.??";
}

Field Field::named(std::string_view name) {
    for (const auto& [fact, kind] : fact_names) {
        if (fact == name) return {kind, std::string{name}};
    }
    return {Kind::tag, std::string{name}};
}

bool Field::is_date() const {
    return name.ends_with("Date") || text::equal_ignoring_case(name, "Date") ||
           text::equal_ignoring_case(name, "UTCDate") || text::equal_ignoring_case(name, "EventDate");
}

std::optional<std::string> Field::value(const Subject& subject, games::Side side) const {
    const record::Game* game = subject.game;
    switch (kind) {
        case Kind::tag: return tag_value(subject.tags, name);
        case Kind::player: return side_tag(subject.tags, side);
        case Kind::year: {
            const auto year = year_of(subject.tags);
            return year ? std::optional{std::to_string(*year)} : std::nullopt;
        }
        case Kind::plies: return std::to_string(game->plies);
        case Kind::result: return game->result;
        case Kind::ending: return game->ending ? std::optional{std::string{game->ending->name}} : std::nullopt;
        case Kind::variant: return game->variant != nullptr ? std::optional{game->variant->name} : std::nullopt;
        case Kind::valid: return game->valid ? "true" : "false";
    }
    return std::nullopt;
}

}  // namespace movetext::query
