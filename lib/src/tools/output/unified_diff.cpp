#include "tools/output/unified_diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace movetext::tools {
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

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(text));
    return lines;
}

/// An empty range is named by the line before it.
std::string hunk_range(std::uint64_t before, std::uint64_t count) {
    return fmt::format("{},{}", count == 0 ? before : before + 1, count);
}

}  // namespace

UnifiedDiff::UnifiedDiff(std::string_view path)
    : header_{fmt::format("--- {}\n+++ {}\n", patch_name("a/", path), patch_name("b/", path))} {}

void UnifiedDiff::keep(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (old_open_.empty() && new_open_.empty() && line.ends_with('\n')) {
            add_same(line);
        } else {
            change(line, line);
            if (line.ends_with('\n')) compare_open_lines();
        }
    }
}

void UnifiedDiff::change(std::string_view old_text, std::string_view new_text) {
    old_open_ += old_text;
    new_open_ += new_text;
}

void UnifiedDiff::finish() {
    compare_open_lines();
    close_hunk();
}

/// The lines are those of one game, so looking a little way ahead for a line that was kept does as well as a search.
void UnifiedDiff::compare_open_lines() {
    constexpr std::size_t reach = 32;
    const std::vector<std::string_view> olds = lines_of(old_open_);
    const std::vector<std::string_view> news = lines_of(new_open_);
    const auto comes_soon = [&](std::string_view line, const std::vector<std::string_view>& lines, std::size_t from) {
        const auto soon = std::span{lines}.subspan(from, std::min(reach, lines.size() - from));
        return olds.size() != news.size() && std::ranges::find(soon, line) != soon.end();
    };
    for (std::size_t i = 0, j = 0; i < olds.size() || j < news.size();) {
        const bool both = i < olds.size() && j < news.size();
        if (both && olds[i] == news[j]) {
            add_same(olds[i++]);
            ++j;
            continue;
        }
        const bool only_adds = both ? comes_soon(olds[i], news, j) : i == olds.size();
        const bool only_removes = !only_adds && (!both || comes_soon(news[j], olds, i));
        add_different(only_adds ? "" : olds[i], only_removes ? "" : news[j]);
        i += only_adds ? 0 : 1;
        j += only_removes ? 0 : 1;
    }
    old_open_.clear();
    new_open_.clear();
}

void UnifiedDiff::add_same(std::string_view line) {
    ++old_lines_;
    ++new_lines_;
    hunk_.text += std::exchange(hunk_.added, {});
    context_.emplace_back(line);
    if (context_.size() > 2 * context_lines) close_hunk();
    while (!hunk_.open && context_.size() > context_lines) context_.pop_front();
}

void UnifiedDiff::add_different(std::string_view old_line, std::string_view new_line) {
    if (!hunk_.open)
        hunk_ = {.old_before = old_lines_ - context_.size(), .new_before = new_lines_ - context_.size(), .open = true};
    for (const std::string& line : context_) add_patch_line(' ', line, hunk_.text);
    context_.clear();
    old_lines_ += old_line.empty() ? 0 : 1;
    new_lines_ += new_line.empty() ? 0 : 1;
    if (!old_line.empty()) add_patch_line('-', old_line, hunk_.text);
    if (!new_line.empty()) add_patch_line('+', new_line, hunk_.added);
}

void UnifiedDiff::close_hunk() {
    if (!hunk_.open) return;
    Hunk hunk = std::exchange(hunk_, {});
    hunk.text += hunk.added;
    const std::size_t after = std::min(context_.size(), context_lines);
    for (std::size_t i = 0; i < after; ++i) add_patch_line(' ', context_[i], hunk.text);
    const std::size_t left_out = context_.size() - after;
    ready_ += fmt::format("{}@@ -{} +{} @@\n{}", std::exchange(header_, {}),
                          hunk_range(hunk.old_before, old_lines_ - left_out - hunk.old_before),
                          hunk_range(hunk.new_before, new_lines_ - left_out - hunk.new_before), hunk.text);
}

}  // namespace movetext::tools
