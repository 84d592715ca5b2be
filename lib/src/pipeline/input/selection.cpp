#include "pipeline/input/selection.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "text/strings.hpp"

namespace movetext::pipeline {
namespace {

std::optional<std::uint64_t> parse_game_number(std::string_view digits) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && end == digits.data() + digits.size() && number > 0 ? std::optional{number}
                                                                                      : std::nullopt;
}

}  // namespace

std::optional<Selection> Selection::parse(std::string_view text) {
    Selection selection;
    for (const std::string_view item : text::split(text, ',')) {
        const std::size_t dash = item.find('-');
        const auto first = parse_game_number(text::trim(item.substr(0, dash)));
        const std::string_view rest = text::trim(item.substr(dash + 1));
        const auto last = rest.empty() ? std::numeric_limits<std::uint64_t>::max() : parse_game_number(rest);
        if (!first || !last || *last < *first) return std::nullopt;
        selection.ranges_.emplace_back(*first, *last);
    }
    return selection;
}

bool Selection::holds(std::uint64_t number) const {
    return everything() || std::any_of(ranges_.begin(), ranges_.end(), [&](const auto& range) {
               return number >= range.first && number <= range.second;
           });
}

bool Selection::ends_by(std::uint64_t number) const {
    return !everything() &&
           std::all_of(ranges_.begin(), ranges_.end(), [&](const auto& range) { return range.second <= number; });
}

}  // namespace movetext::pipeline
