#include "tools/time_limit.hpp"

#include <algorithm>
#include <optional>

#include "text/strings.hpp"
#include "tools/usage_error.hpp"

namespace movetext::tools {
namespace {

std::optional<double> seconds_in(std::string_view written) {
    constexpr std::pair<std::string_view, double> units[] = {{"h", 3600}, {"min", 60}, {"m", 60}, {"s", 1}};
    constexpr double year = 365 * 24 * 3600;
    double seconds = 0;
    while (!written.empty()) {
        const std::size_t digits = std::min(written.find_first_not_of("0123456789."), written.size());
        const auto number = text::parse_number(written.substr(0, digits));
        const std::string_view rest = text::trim(written.substr(digits));
        const auto* unit = std::ranges::find_if(units, [&](const auto& one) { return rest.starts_with(one.first); });
        if (!number || unit == std::end(units)) return std::nullopt;
        seconds += *number * unit->second;
        written = text::trim(rest.substr(unit->first.size()));
    }
    return seconds > 0 ? std::optional{std::min(seconds, year)} : std::nullopt;
}

}  // namespace

std::chrono::milliseconds parse_time_limit(std::string_view written) {
    if (const auto seconds = seconds_in(written))
        return std::chrono::milliseconds{static_cast<std::int64_t>(*seconds * 1000)};
    throw UsageError{"--time-limit needs a time with its unit, as in 2h, 1h30m or 45s, not \"{}\"", written};
}

}  // namespace movetext::tools
