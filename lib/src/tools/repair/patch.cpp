#include "tools/repair/patch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace movetext::repair {
namespace {

constexpr std::size_t context_lines = 3;

/// As Git writes it: quoted if it has odd characters, and closed by a tab if it has spaces.
std::string patch_name(std::string_view side, std::string_view path) {
    while (path.starts_with("./") || path.starts_with('/')) path.remove_prefix(path.find('/') + 1);
    std::string name{side};
    for (const char byte : path) {
        const bool odd = static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\' || byte == '\x7F';
        name += odd ? fmt::format("\\{:03o}", static_cast<int>(byte)) : std::string{byte};
    }
    if (name.size() != side.size() + path.size()) return '"' + name + '"';
    return path.find(' ') == std::string_view::npos ? name : name + '\t';
}

void add_patch_line(char mark, std::string_view line, std::string& out) {
    (out += mark) += line;
    if (!line.ends_with('\n')) out += "\n\\ No newline at end of file\n";
}

/// Takes the first line off, with its line end if it has one.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

}  // namespace

Patch::Patch(std::string_view path)
    : header_{fmt::format("--- {}\n+++ {}\n", patch_name("a/", path), patch_name("b/", path))} {}

std::string Patch::add(std::string_view old_text, std::string_view new_text) {
    std::string_view old_lines = old_rest_ += old_text;
    std::string_view new_lines = new_rest_ += new_text;
    while (old_lines.find('\n') != std::string_view::npos && new_lines.find('\n') != std::string_view::npos) {
        take(take_line(old_lines), take_line(new_lines));
    }
    old_rest_.erase(0, old_rest_.size() - old_lines.size());
    new_rest_.erase(0, new_rest_.size() - new_lines.size());
    return std::exchange(ready_, {});
}

std::string Patch::finish() {
    std::string_view old_lines = old_rest_;
    std::string_view new_lines = new_rest_;
    while (!old_lines.empty() || !new_lines.empty()) take(take_line(old_lines), take_line(new_lines));
    close_hunk();
    return std::exchange(ready_, {});
}

void Patch::take(std::string_view old_line, std::string_view new_line) {
    ++lines_;
    if (old_line == new_line) {
        hunk_.text += std::exchange(hunk_.added, {});
        context_.emplace_back(old_line);
        if (context_.size() > 2 * context_lines) close_hunk();
        while (hunk_.first_line == 0 && context_.size() > context_lines) context_.pop_front();
        return;
    }
    if (hunk_.first_line == 0) hunk_.first_line = lines_ - context_.size();
    for (const std::string& line : context_) add_patch_line(' ', line, hunk_.text);
    hunk_.old_lines += context_.size() + (old_line.empty() ? 0 : 1);
    hunk_.new_lines += context_.size() + (new_line.empty() ? 0 : 1);
    context_.clear();
    if (!old_line.empty()) add_patch_line('-', old_line, hunk_.text);
    if (!new_line.empty()) add_patch_line('+', new_line, hunk_.added);
}

void Patch::close_hunk() {
    if (hunk_.first_line == 0) return;
    Hunk hunk = std::exchange(hunk_, {});
    hunk.text += hunk.added;
    const std::size_t after = std::min(context_.size(), context_lines);
    for (std::size_t i = 0; i < after; ++i) add_patch_line(' ', context_[i], hunk.text);
    ready_ += fmt::format("{0}@@ -{1},{2} +{1},{3} @@\n{4}", std::exchange(header_, {}), hunk.first_line,
                          hunk.old_lines + after, hunk.new_lines + after, hunk.text);
}

}  // namespace movetext::repair
