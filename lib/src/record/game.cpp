#include "record/game.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::record {

OptionalNotes::OptionalNotes(const OptionalNotes& other) : notes_{other ? std::make_unique<Notes>(*other) : nullptr} {}

const Tag* Game::find_tag(std::string_view name) const {
    const Tag* found = nullptr;
    for (const Tag& candidate : tags) {
        if (!text::equal_ignoring_case(candidate.name, name)) continue;
        if (candidate.name == name) return &candidate;
        if (found == nullptr) found = &candidate;
    }
    return found;
}

std::optional<std::string_view> Game::tag(std::string_view name) const {
    const Tag* found = find_tag(name);
    return found == nullptr ? std::nullopt : std::optional<std::string_view>{found->value};
}

void Game::set_tag(std::string_view name, std::string value) {
    for (Tag& candidate : tags) {
        if (candidate.name == name) {
            candidate.value = std::move(value);
            return;
        }
    }
    tags.push_back({std::string{name}, std::move(value)});
}

std::string_view Game::player(games::Side side) const {
    if (variant != nullptr) {
        if (const auto name = tag(variant->side_name(side))) return *name;
    }
    return tag(side == games::Side::white ? "White" : "Black").value_or("");
}

std::string Game::source_text() const {
    return text::is_utf8(source) ? std::string{source} : text::from_windows_1252(source);
}

}  // namespace movetext::record
