#include "render/prose.hpp"

#include "text/strings.hpp"

namespace movetext::render {
namespace {

/// What is shown of the text from a `[` to its `]`.
std::string_view shown_of_bracket(std::string_view bracket) {
    if (bracket == "[#]" || bracket.starts_with("[%")) return "";
    for (const std::string_view opener : {"[auto: ", "[auto-review: "}) {
        if (bracket.starts_with(opener)) return bracket.substr(opener.size(), bracket.size() - opener.size() - 1);
    }
    return bracket;
}

}  // namespace

Prose plain_prose(std::span<const std::string> comments) {
    Prose prose;
    for (std::string_view rest : comments) {
        std::string shown;
        for (std::size_t close = 0; (close = rest.find(']')) != std::string_view::npos; rest.remove_prefix(close + 1)) {
            const std::size_t open = std::min(rest.rfind('[', close), close);
            const std::string_view bracket = rest.substr(open, close + 1 - open);
            prose.asks_for_diagram |= bracket == "[#]";
            shown.append(rest.substr(0, open)).append(shown_of_bracket(bracket));
        }
        shown += rest;
        if (const std::string_view words = text::trim(shown); !words.empty()) prose.comments.emplace_back(words);
    }
    return prose;
}

}  // namespace movetext::render
