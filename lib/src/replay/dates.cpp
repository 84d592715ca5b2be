#include "replay/dates.hpp"

#include <algorithm>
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

bool is_date_part(std::string_view part) {
    return std::all_of(part.begin(), part.end(), [](char byte) { return text::is_digit(byte) || byte == '?'; });
}

}  // namespace

DateForm judge_date(std::string_view value) {
    if (value.size() == 10 && value[4] == '.' && value[7] == '.' && is_date_part(value.substr(0, 4)) &&
        is_date_part(value.substr(5, 2)) && is_date_part(value.substr(8))) {
        return date_exists(value.substr(0, 4), value.substr(5, 2), value.substr(8)) ? DateForm::standard
                                                                                    : DateForm::impossible;
    }
    std::array<std::string_view, 3> parts;
    std::size_t count = 0;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= value.size(); ++at) {
        if (at < value.size() && is_date_part(value.substr(at, 1))) continue;
        const bool parted = at == value.size() || value[at] == '.' || value[at] == '-' || value[at] == '/';
        if (!parted || count == parts.size()) return DateForm::other;
        parts[count++] = value.substr(begin, at - begin);
        begin = at + 1;
    }
    if (count == 1 && value.size() == 8) parts = {value.substr(0, 4), value.substr(4, 2), value.substr(6)};

    const auto [first, second, third] = parts;
    const bool day_may_lead =
        first.size() <= 2 && (date_exists(third, second, first) || date_exists(third, first, second));
    const bool season = count == 2 && (second.size() == 4 || value.find('.') == std::string_view::npos);
    const bool exists = date_exists(first, second, third) || day_may_lead || season;
    return exists ? DateForm::other : DateForm::impossible;
}

}  // namespace movetext::replay
