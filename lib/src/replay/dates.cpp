#include "replay/dates.hpp"

#include <array>
#include <optional>

#include "text/strings.hpp"

namespace movetext::replay {
namespace {

/// A part with a `?` in it rules nothing out.
bool date_exists(std::string_view year_text, std::string_view month_text, std::string_view day_text) {
    const auto year = text::parse_count(year_text);
    const auto month = text::parse_count(month_text);
    const auto day = text::parse_count(day_text);
    if (month && (*month < 1 || *month > 12)) return false;
    if (!day) return true;
    constexpr std::array<int, 13> days{31, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap = !year || (*year % 4 == 0 && (*year % 100 != 0 || *year % 400 == 0));
    return *day >= 1 && *day <= days[static_cast<std::size_t>(month.value_or(0))] + (month == 2 && leap ? 1 : 0);
}

}  // namespace

DateForm judge_date(std::string_view value) {
    std::array<std::string_view, 3> parts;
    std::size_t count = 0;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= value.size(); ++at) {
        if (at < value.size() && (text::is_digit(value[at]) || value[at] == '?')) continue;
        const bool parted = at == value.size() || value[at] == '.' || value[at] == '-' || value[at] == '/';
        if (!parted || count == parts.size()) return DateForm::other;
        parts[count++] = value.substr(begin, at - begin);
        begin = at + 1;
    }
    if (count == 1 && value.size() == 8) parts = {value.substr(0, 4), value.substr(4, 2), value.substr(6)};

    const auto [first, second, third] = parts;
    if (value.size() == 10 && value[4] == '.' && value[7] == '.' && count == 3) {
        return date_exists(first, second, third) ? DateForm::standard : DateForm::impossible;
    }
    const bool exists =
        date_exists(first, second, third) ||
        (first.size() <= 2 && (date_exists(third, second, first) || date_exists(third, first, second))) ||
        (count == 2 && (first.size() <= 2 || second.size() == 4 || value[4] != '.'));  // a season
    return exists ? DateForm::other : DateForm::impossible;
}

}  // namespace movetext::replay
