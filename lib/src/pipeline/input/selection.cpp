#include "pipeline/input/selection.hpp"

#include <algorithm>
#include <limits>

#include "text/strings.hpp"

namespace movetext::pipeline {

std::optional<Selection> Selection::parse(std::string_view text) {
    Selection selection;
    for (const std::string_view item : text::split(text, ',')) {
        const std::size_t dash = item.find('-');
        const auto first = text::parse_as<std::uint64_t>(text::trim(item.substr(0, dash)));
        const std::string_view rest = text::trim(item.substr(dash + 1));
        const auto last =
            rest.empty() ? std::numeric_limits<std::uint64_t>::max() : text::parse_as<std::uint64_t>(rest);
        if (!first || !last || *first == 0 || *last < *first) return std::nullopt;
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
