#include "record/time_control.hpp"

#include "text/strings.hpp"

namespace movetext::record {

std::optional<TimeControl> TimeControl::parse(std::string_view tag) {
    std::string_view period = text::trim(tag.substr(0, tag.find(':')));
    if (period.starts_with("1/")) return std::nullopt;
    period.remove_prefix(period.find_first_of("/*") + 1);
    const std::size_t plus = period.find('+');
    const auto base = text::parse_number(text::trim(period.substr(0, plus)));
    const auto increment = plus == std::string_view::npos ? 0 : text::parse_number(text::trim(period.substr(plus + 1)));
    return base && increment ? std::optional{TimeControl{*base, *increment}} : std::nullopt;
}

}  // namespace movetext::record
