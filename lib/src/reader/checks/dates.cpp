#include "reader/checks/dates.hpp"

#include "text/calendar.hpp"

namespace movetext::reader {
namespace {

/// A part with a `?` in it rules nothing out.
bool date_exists(std::string_view year, std::string_view month_text, std::string_view day_text) {
    constexpr int leap_year = 2000;
    const int month = text::parse_count(month_text).value_or(1);
    const int day = text::parse_count(day_text).value_or(1);
    if (month < 1 || month > 12 || day < 1) return false;
    return day <= 28 || day <= text::days_in_month(text::parse_count(year).value_or(leap_year), month);
}

}  // namespace

DateForm judge_date(std::string_view value) {
    if (value.size() == 10 && value[4] == '.' && value[7] == '.') {
        // Nearly every date is one that each year has.
        const int month = text::parse_count(value.substr(5, 2)).value_or(0);
        const int day = text::parse_count(value.substr(8)).value_or(0);
        if (month >= 1 && month <= 12 && day >= 1 && day <= (month == 2 ? 28 : 30) &&
            text::parse_count(value.substr(0, 4)))
            return DateForm::standard;
    }
    const auto fields = text::date_fields(value);
    if (!fields) return DateForm::other;
    const auto [first, second, third] = fields->parts;
    if (value.size() == 10 && first.size() == 4 && second.size() == 2 && value[4] == '.' && value[7] == '.') {
        return date_exists(first, second, third) ? DateForm::standard : DateForm::impossible;
    }
    const bool day_may_lead =
        first.size() <= 2 && (date_exists(third, second, first) || date_exists(third, first, second));
    const bool season = fields->count == 2 && (second.size() == 4 || value.find('.') == std::string_view::npos);
    return date_exists(first, second, third) || day_may_lead || season ? DateForm::other : DateForm::impossible;
}

}  // namespace movetext::reader
