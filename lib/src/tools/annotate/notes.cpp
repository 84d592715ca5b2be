#include "tools/annotate/notes.hpp"

#include <algorithm>
#include <optional>

#include "text/strings.hpp"

namespace movetext::annotate {
namespace {

constexpr std::string_view own_tags = "AutoTags";
constexpr std::string_view evaluation_opener = "[%eval ";

std::string_view opener_of(Voice voice) {
    return voice == Voice::facts ? "[auto: " : "[auto-review: ";
}

bool is_commands(std::string_view comment) {
    return comment.starts_with("[%") && comment.ends_with(']');
}

/// The end of the comments that stand before the move's variations.
std::vector<std::string>::iterator end_of_leading_comments(record::Notes& notes) {
    std::size_t later = 0;
    for (const record::Line& variation : notes.variations) later += variation.followed_by;
    return notes.comments.end() - static_cast<std::ptrdiff_t>(std::min(later, notes.comments.size()));
}

/// Cuts out the first run from `opener` to `]`, and gives what stood between them.
std::optional<std::string> cut_bracket(std::vector<std::string>& comments, std::string_view opener) {
    for (auto comment = comments.begin(); comment != comments.end(); ++comment) {
        const std::size_t open = comment->find(opener);
        const std::size_t close = comment->find(']', open);
        if (close == std::string::npos) continue;
        const std::string_view whole = *comment;
        std::string inside{whole.substr(open + opener.size(), close - open - opener.size())};
        std::string rest{text::trim(whole.substr(0, open))};
        rest.append(" ").append(text::trim(whole.substr(close + 1)));
        *comment = text::trim(rest);
        if (comment->empty()) comments.erase(comment);
        return inside;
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

void add_note(record::Move& move, Voice voice, std::string_view words) {
    record::Notes& notes = move.notes.edit();
    auto place = end_of_leading_comments(notes);
    const auto comes_later = [&](std::string_view comment) {
        return is_commands(comment) || (voice == Voice::facts && comment.starts_with(opener_of(Voice::engine)));
    };
    while (place != notes.comments.begin() && comes_later(place[-1])) --place;
    notes.comments.insert(place, note(voice, words));
}

std::string remove_notes(std::vector<std::string>& comments, Voice voice) {
    std::string words;
    while (const auto inside = cut_bracket(comments, opener_of(voice))) words += *inside;
    return words;
}

bool add_evaluation(record::Move& move, std::string_view command) {
    record::Notes& notes = move.notes.edit();
    const auto evaluates = [](const std::string& comment) { return comment.find("[%eval") != std::string::npos; };
    if (std::any_of(notes.comments.begin(), notes.comments.end(), evaluates)) return false;
    const auto end = end_of_leading_comments(notes);
    if (end != notes.comments.begin() && is_commands(end[-1])) {
        end[-1].insert(0, std::string{command} + " ");
    } else {
        notes.comments.emplace(end, command);
    }
    return true;
}

void remove_evaluation(record::Move& move) {
    if (move.notes) cut_bracket(move.notes.edit().comments, evaluation_opener);
}

bool has_authors_tag(const record::Game& game, std::string_view name) {
    const std::string_view value = game.tag(name).value_or("");
    if (value.empty() || value == "?") return false;
    const std::vector<std::string> ours = own_tag_names(game);
    return std::find(ours.begin(), ours.end(), name) == ours.end();
}

void set_own_tag(record::Game& game, std::string_view name, std::string value) {
    if (has_authors_tag(game, name)) return;
    std::vector<std::string> ours = own_tag_names(game);
    const bool listed = std::find(ours.begin(), ours.end(), name) != ours.end();
    if (value.empty() && !listed) return;
    if (value.empty()) std::erase(ours, name);
    if (!listed) ours.emplace_back(name);
    set_or_remove_tag(game, own_tags, text::join(ours, " "));
    set_or_remove_tag(game, name, std::move(value));
}

void set_or_remove_tag(record::Game& game, std::string_view name, std::string value) {
    if (!value.empty()) return game.set_tag(name, std::move(value));
    std::erase_if(game.tags, [&](const record::Tag& tag) { return tag.name == name; });
}

}  // namespace movetext::annotate
