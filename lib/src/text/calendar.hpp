#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>

#include "text/strings.hpp"

namespace movetext::text {

/// The numbers of a date, in the order in which they were written. Each may hold `?`; those past `count` are empty.
struct DateFields {
    std::array<std::string_view, 3> parts;
    std::size_t count = 0;
};

/// Up to three numbers parted by `.`, `-` or `/`, or the eight digits of `20200615`.
constexpr std::optional<DateFields> date_fields(std::string_view date) {
    DateFields fields;
    for (std::size_t at = 0, begin = 0; at <= date.size(); ++at) {
        if (at < date.size() && (is_digit(date[at]) || date[at] == '?')) continue;
        const bool parted = at == date.size() || date[at] == '.' || date[at] == '-' || date[at] == '/';
        if (!parted || fields.count == fields.parts.size()) return std::nullopt;
        fields.parts[fields.count++] = date.substr(begin, at - begin);
        begin = at + 1;
    }
    if (fields.count == 1 && date.size() == 8)
        return DateFields{{date.substr(0, 4), date.substr(4, 2), date.substr(6)}, 3};
    return fields;
}

/// `month` is from 1 to 12.
constexpr int days_in_month(int year, int month) {
    const auto last_day = std::chrono::year{year} / month / std::chrono::last;
    return static_cast<int>(unsigned{last_day.day()});
}

}  // namespace movetext::text
