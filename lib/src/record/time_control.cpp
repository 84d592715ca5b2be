#include "record/time_control.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::record {
namespace {

struct Amount {
    double seconds;
    bool has_unit;
};

/// A number and perhaps a unit, after which any words may follow.
std::optional<Amount> amount_of(std::string_view words) {
    constexpr std::pair<std::string_view, double> units[] = {
        {"h", 3600}, {"hr", 3600}, {"hour", 3600}, {"hours", 3600}, {"'", 60},     {"m", 60},
        {"min", 60}, {"mins", 60}, {"minute", 60}, {"minutes", 60}, {"''", 1},     {"\"", 1},
        {"s", 1},    {"sec", 1},   {"secs", 1},    {"second", 1},   {"seconds", 1}};
    words = text::trim(words);
    const std::size_t end = std::min(words.find_first_not_of("0123456789."), words.size());
    const auto number = text::parse_number(words.substr(0, end));
    if (!number) return std::nullopt;
    if (end == words.size()) return Amount{*number, false};
    const std::string_view rest = text::trim(words.substr(end));
    for (const auto& [unit, seconds] : units) {
        if (text::equal_ignoring_case(rest.substr(0, rest.find_first_of(" ./,")), unit))
            return Amount{*number * seconds, true};
    }
    return std::nullopt;
}

}  // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view tag) {
    std::string_view period = text::trim(tag.substr(0, tag.find(':')));
    if (period.starts_with("1/")) return std::nullopt;
    const std::size_t sign = period.find_first_of("/*");
    if (sign == 0 || text::parse_count(period.substr(0, sign)) != std::nullopt) period.remove_prefix(sign + 1);
    const std::size_t plus = period.find('+');
    const auto base = amount_of(period.substr(0, plus));
    // In "90 min + 30 min + 30 s", the increment comes last.
    const auto increment = plus == std::string_view::npos ? Amount{} : amount_of(period.substr(period.rfind('+') + 1));
    if (!base || !increment) return std::nullopt;
    return TimeControl{base->seconds, increment->seconds, base->has_unit};
}

}  // namespace movetext::record
