#include "engine/setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::engine {

tl::expected<Setting, std::string> Setting::parse(std::string_view written) {
    if (std::any_of(written.begin(), written.end(), [](unsigned char c) { return c < ' '; })) {
        return tl::unexpected<std::string>{"holds a line end or another control character"};
    }
    const std::size_t sign = written.find('=');
    const std::string_view name = text::trim(written.substr(0, sign));
    if (sign == std::string_view::npos || name.empty())
        return tl::unexpected<std::string>{"is not of the form NAME=VALUE"};
    if (text::equal_ignoring_case(name, "UCI_Variant") || text::equal_ignoring_case(name, "UCI_Chess960")) {
        return tl::unexpected<std::string>{
            "is set from each game's tags; --variant names the rules where the tags do not"};
    }
    return Setting{std::string{name}, std::string{text::trim(written.substr(sign + 1))}};
}

std::optional<std::string> wanted_instead(const Offer& offer, std::string_view value) {
    if (offer.type == "check" && value != "true" && value != "false") return "true or false";
    if (offer.type == "spin" && offer.least && offer.most) {
        const auto number = parse_integer(value);
        if (number && *number >= *offer.least && *number <= *offer.most) return std::nullopt;
        return fmt::format("a number from {} to {}", *offer.least, *offer.most);
    }
    const auto chosen = [&](const std::string& choice) { return text::equal_ignoring_case(choice, value); };
    if (offer.type == "combo" && std::none_of(offer.choices.begin(), offer.choices.end(), chosen)) {
        return text::list_in_words(offer.choices, "or");
    }
    return std::nullopt;
}

std::string Limits::words() const {
    std::vector<std::string> parts;
    if (depth > 0) parts.push_back(fmt::format("depth {}", depth));
    if (nodes > 0) parts.push_back(fmt::format("nodes {}", nodes));
    if (movetime > 0) parts.push_back(fmt::format("movetime {}", movetime));
    return text::join(parts, " ");
}

}  // namespace movetext::engine
