#include "query/fields/speed.hpp"

#include <algorithm>

#include "record/foreign_commands.hpp"
#include "record/time_control.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

constexpr double most_minutes = 180;

bool may_be_minutes(const record::Game& game, const record::TimeControl& control) {
    if (control.has_unit || control.base > most_minutes) return false;
    constexpr std::string_view server = "https://lichess.org/";
    const std::string_view site = game.known_tag("Site");
    return !site.starts_with(server) || site.find('/', server.size()) != std::string_view::npos;
}

bool is_in_minutes(const record::Game& game, const record::TimeControl& control) {
    if (!may_be_minutes(game, control)) return false;
    // The two readings differ by a factor of 60, and 8 is about halfway.
    if (const auto clock = record::first_clocked_comment(game).clock)
        return static_cast<double>(*clock) / 1000 > 8 * control.base + 2 * control.increment;
    if (control.base == most_minutes && control.increment <= 5) return false;  // the usual blitz
    return std::ranges::any_of(game.tags, [](const record::Tag& tag) {
        return tag.name.starts_with("Broadcast") || tag.value.starts_with("https://lichess.org/broadcast/") ||
               tag.value.starts_with("https://playstrategy.org/");
    });
}

/// `-`, `1/86400` or `3 days per move`.
bool is_daily(std::string_view tag) {
    constexpr double day = 86400;
    if (tag.starts_with("1/")) return text::parse_number(tag.substr(2)) >= day;
    return tag == "-" || (tag.find("day") != std::string_view::npos && text::is_digit(tag.front()));
}

}  // namespace

std::optional<std::string_view> speed_of(const record::Game& game) {
    constexpr std::array<double, 5> limits{30, 180, 480, 1500, 21600};
    constexpr double usual_moves = 40;
    const std::string_view tag = text::trim(game.tag("TimeControl").value_or(""));
    if (is_daily(tag)) return speed_names.back();
    const auto control = record::TimeControl::parse(tag);
    if (!control) return std::nullopt;
    const double seconds = control->base * (is_in_minutes(game, *control) ? 60 : 1) + usual_moves * control->increment;
    return speed_names.at(static_cast<std::size_t>(std::ranges::upper_bound(limits, seconds) - limits.begin()));
}

bool tags_settle_speed(const record::Game& game) {
    const auto control = record::TimeControl::parse(game.known_tag("TimeControl"));
    return !control || !may_be_minutes(game, *control);
}

}  // namespace movetext::query
