#include "render/prose.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::render {
namespace {

/// What is shown of the text from a `[` to its `]`.
std::string_view shown_of_bracket(std::string_view bracket) {
    if (bracket == "[#]" || bracket.starts_with("[%")) return "";
    for (const std::string_view opener : {"[auto: ", "[auto-review: ", "[auto-novelty: "}) {
        if (bracket.starts_with(opener)) return bracket.substr(opener.size(), bracket.size() - opener.size() - 1);
    }
    return bracket;
}

/// Programs wrap long comments, so only a blank line or a short one ends a paragraph. The first line may have begun
/// anywhere, and its length says nothing.
std::string in_paragraphs(std::string_view written) {
    const auto lines = text::split(written, written.find('\n') == std::string_view::npos ? '\r' : '\n');
    const std::size_t longest = std::ranges::max(lines, {}, &std::string_view::size).size();
    const std::size_t short_line = std::min<std::size_t>(longest / 2, 60);
    std::string shown;
    std::string buffer;
    char separator = ' ';
    for (const std::string_view& line : lines) {
        const std::string_view words = record::tidy_comment(line, buffer);
        if (!words.empty()) shown.append(shown.empty() ? 0 : 1, separator).append(words);
        separator = words.empty() || (&line != lines.data() && line.size() < short_line) ? '\n' : ' ';
    }
    return shown;
}

}  // namespace

std::vector<std::string> comments_in_paragraphs(const record::Game& game, record::Notes notes) {
    std::vector<std::string> comments;
    for (const record::Node& comment : notes.comments()) {
        const bool in_source = comment.value == 0;
        comments.push_back(in_source
                               ? in_paragraphs(game.source.substr(comment.begin + 1, comment.end - comment.begin - 2))
                               : game.text(comment));
    }
    return comments;
}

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
