#include "query/language/dates.hpp"

#include <algorithm>

#include "text/calendar.hpp"

namespace movetext::query {
namespace {

struct DateParts {
    std::string_view year;
    std::string_view month;
    std::string_view day;
};

/// In `06/07/2020` only the year is sure, because countries differ on the rest.
DateParts year_last(std::string_view one, std::string_view two, std::string_view year, bool dotted) {
    if (text::parse_count(two) > 12) return {year, one, two};
    return dotted || text::parse_count(one) > 12 ? DateParts{year, two, one} : DateParts{year};
}

std::optional<DateParts> split_date(std::string_view date) {
    const auto fields = text::date_fields(date);
    if (!fields) return std::nullopt;
    const auto& [parts, count] = *fields;
    if (parts[0].size() == 4) return DateParts{parts[0], parts[1], parts[2]};
    if (parts[2].size() == 4) return year_last(parts[0], parts[1], parts[2], date[parts[0].size()] == '.');
    if (count == 2 && parts[1].size() == 4) return DateParts{parts[1], parts[0]};
    return std::nullopt;
}

int with_unknown_digits_as(std::string_view digits, int unknown) {
    int value = 0;
    for (const char digit : digits) value = value * 10 + (digit == '?' ? unknown : digit - '0');
    return value;
}

constexpr int day_number(int year, int month, int day) {
    return year * 10000 + month * 100 + day;
}

}  // namespace

std::optional<Period> Period::parse(std::string_view date) {
    const auto parts = split_date(text::trim(date));
    if (!parts || text::parse_count(parts->year.substr(0, 2)).value_or(0) == 0) return std::nullopt;
    const int year = with_unknown_digits_as(parts->year, 0);
    const int last_year = with_unknown_digits_as(parts->year, 9);
    // Some programs write 00 for what they do not know.
    const int month = text::parse_count(parts->month).value_or(0);
    const int day = text::parse_count(parts->day).value_or(0);
    if (month > 12) return std::nullopt;
    if (month == 0 || year != last_year) return Period{day_number(year, 1, 1), day_number(last_year, 12, 31)};
    const int days = text::days_in_month(year, month);
    if (day > days) return std::nullopt;
    return Period{day_number(year, month, std::max(day, 1)), day_number(year, month, day == 0 ? days : day)};
}

std::optional<int> Period::year() const {
    return first / 10000 == last / 10000 ? std::optional{first / 10000} : std::nullopt;
}

}  // namespace movetext::query
