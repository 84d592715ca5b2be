#include "tools/annotate/notes.hpp"

#include <algorithm>
#include <optional>

#include "text/strings.hpp"

namespace movetext::annotate {
namespace {

constexpr std::string_view own_tags = "AutoTags";
constexpr std::string_view evaluation_opener = "[%eval ";

std::string_view opener_of(Voice voice) {
    return voice == Voice::facts ? "[auto: " : voice == Voice::reference ? "[auto-novelty: " : "[auto-review: ";
}

bool is_commands(std::string_view comment) {
    return comment.starts_with("[%") && comment.ends_with(']');
}

using record::Node;
using Nodes = std::vector<Node>;

/// The comments that stand before the move's variations, the last one first.
std::vector<Nodes::iterator> leading_comments(Nodes& nodes) {
    std::vector<Nodes::iterator> comments;
    for (auto node = nodes.begin(); node != nodes.end() && node->kind != Node::Kind::open; ++node) {
        if (node->kind == Node::Kind::comment) comments.push_back(node);
    }
    return {comments.rbegin(), comments.rend()};
}

Nodes::iterator first_variation(Nodes& nodes) {
    return std::find_if(nodes.begin(), nodes.end(), [](const Node& node) { return node.kind == Node::Kind::open; });
}

/// Cuts out the first run from `opener` to `]`, and gives what stood between them.
std::optional<std::string> cut_bracket(record::Game& game, Nodes& nodes, std::string_view opener) {
    for (const Node& comment : record::Notes{nodes}.comments()) {
        const std::string words = game.text(comment);
        const std::string_view whole = words;
        const std::size_t open = whole.find(opener);
        const std::size_t close = whole.find(']', open);
        if (close == std::string::npos) continue;
        std::string rest{text::trim(whole.substr(0, open))};
        rest.append(" ").append(text::trim(whole.substr(close + 1)));
        const auto place = nodes.erase(nodes.begin() + (&comment - nodes.data()));
        if (rest != " ") nodes.insert(place, game.make_node(Node::Kind::comment, text::trim(rest)));
        return words.substr(open + opener.size(), close - open - opener.size());
    }
    return std::nullopt;
}

std::vector<std::string> own_tag_names(const record::Game& game) {
    const std::vector<std::string_view> names = text::words(game.tag(own_tags).value_or(""));
    return {names.begin(), names.end()};
}

}  // namespace

std::string note(Voice voice, std::string_view words) {
    std::string comment{opener_of(voice)};
    // The names of openings and engines must not end the note or the comment.
    for (const std::string_view word : text::words(words)) {
        for (const char c : word) comment += c == '[' || c == '{' ? '(' : c == ']' || c == '}' ? ')' : c;
        comment += ' ';
    }
    comment.back() = ']';
    return comment;
}

void MoveNotes::add(Voice voice, std::string_view words) {
    auto place = first_variation(nodes);
    for (const auto comment : leading_comments(nodes)) {
        const std::string other = game.text(*comment);
        const auto is_later = [&](Voice one) { return one > voice && other.starts_with(opener_of(one)); };
        if (!is_commands(other) && !is_later(Voice::reference) && !is_later(Voice::engine)) break;
        place = comment;
    }
    nodes.insert(place, game.make_node(Node::Kind::comment, note(voice, words)));
}

std::string MoveNotes::remove(Voice voice) {
    std::string words;
    while (const auto inside = cut_bracket(game, nodes, opener_of(voice))) words += *inside;
    return words;
}

bool MoveNotes::has_evaluation() const {
    return std::ranges::any_of(game.comments({nodes}),
                               [](const std::string& comment) { return comment.find("[%eval") != std::string::npos; });
}

void MoveNotes::add_evaluation(std::string_view command) {
    const auto comments = leading_comments(nodes);
    if (!comments.empty() && is_commands(game.text(*comments.front()))) {
        *comments.front() =
            game.make_node(Node::Kind::comment, std::string{command} + " " + game.text(*comments.front()));
    } else {
        nodes.insert(first_variation(nodes), game.make_node(Node::Kind::comment, command));
    }
}

void MoveNotes::remove_evaluation() {
    cut_bracket(game, nodes, evaluation_opener);
}

bool has_authors_tag(const record::Game& game, std::string_view name) {
    const std::string_view value = game.tag(name).value_or("");
    if (value.empty() || value == "?") return false;
    const std::vector<std::string> ours = own_tag_names(game);
    return std::find(ours.begin(), ours.end(), name) == ours.end();
}

void set_own_tag(record::Game& game, std::string_view name, std::string_view value) {
    if (has_authors_tag(game, name)) return;
    std::vector<std::string> ours = own_tag_names(game);
    const bool listed = std::find(ours.begin(), ours.end(), name) != ours.end();
    if (value.empty() && !listed) return;
    if (value.empty()) std::erase(ours, name);
    if (!listed) ours.emplace_back(name);
    set_or_remove_tag(game, own_tags, text::join(ours, " "));
    set_or_remove_tag(game, name, value);
}

void set_or_remove_tag(record::Game& game, std::string_view name, std::string_view value) {
    if (!value.empty()) return game.set_tag(name, value);
    std::erase_if(game.tags, [&](const record::Tag& tag) { return tag.name == name; });
}

}  // namespace movetext::annotate
