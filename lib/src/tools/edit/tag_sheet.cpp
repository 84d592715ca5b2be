#include "tools/edit/tag_sheet.hpp"

#include <algorithm>

#include "formats/pgn/tags.hpp"
#include "record/roster.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::edit {
namespace {

using record::Tag;

std::size_t roster_rank(std::string_view name) {
    const auto is_it = [&](std::string_view other) { return text::equal_ignoring_case(name, other); };
    return static_cast<std::size_t>(std::ranges::find_if(roster_names, is_it) - std::begin(roster_names));
}

std::string tag_text(const Tag& tag, tools::LineEnd line_end) {
    text::Buffer line;
    formats::write_tag(tag.name, tag.value, line);
    return line_end.adapt(line.view().substr(0, line.size() - 1));
}

/// Past the spaces behind a tag, and past the line end if that comes next.
std::size_t end_of_tag_line(std::string_view source, const Tag& tag) {
    const std::size_t end = std::min(source.find_first_not_of(" \t", tag.span.end), source.size());
    if (source.substr(end).starts_with("\r\n")) return end + 2;
    return end < source.size() && text::is_line_end(source[end]) ? end + 1 : end;
}

/// With its line, if it has one to itself.
text::Span extent_of(std::string_view source, const Tag& tag) {
    std::size_t begin = tag.span.begin;
    while (begin > 0 && (source[begin - 1] == ' ' || source[begin - 1] == '\t')) --begin;
    const bool opens_line = begin == 0 || text::is_line_end(source[begin - 1]);
    return opens_line ? text::Span{begin, end_of_tag_line(source, tag)} : tag.span;
}

}  // namespace

void TagSheet::set(std::string_view name, std::string_view value) {
    set_lasting(name, game_.keep(value));
}

void TagSheet::set_lasting(std::string_view name, std::string_view value) {
    std::vector<Tag>& tags = game_.tags;
    bool found = false;
    sets_result_ |= text::equal_ignoring_case(name, "Result");
    for (Tag& tag : tags) {
        if (!text::equal_ignoring_case(tag.name, name)) continue;
        tag.value = value;
        found = true;
    }
    if (found) return;
    const auto place = std::ranges::find_if(tags, [&, rank = roster_rank(name)](const Tag& tag) {
        return roster_rank(tag.name) > rank || (name == "SetUp" && tag.name == "FEN");
    });
    tags.insert(place, {game_.keep(name), value});
}

void TagSheet::set(const Tag& tag, std::string_view value) {
    sets_result_ |= text::equal_ignoring_case(tag.name, "Result");
    if (tag.value != value) own(tag).value = game_.keep(value);
}

void TagSheet::rename(const Tag& tag, std::string_view name) {
    sets_result_ |= text::equal_ignoring_case(name, "Result");
    if (tag.name != name) own(tag).name = game_.keep(name);
}

void TagSheet::remove_if(const std::function<bool(const Tag&)>& unwanted) {
    std::erase_if(game_.tags, unwanted);
}

void TagSheet::count(const Tag& tag) {
    constexpr std::string_view checked[] = {"Result", "PlyCount"};
    ++changes_;
    needs_reading_ = needs_reading_ || decides_moves(tag) || is_named(tag, checked);
}

std::size_t TagSheet::write(std::span<const Tag> before, tools::LineEnd line_end, record::Edits& edits) {
    const std::string_view source = edits.original();
    needs_reading_ = !edits.empty();
    auto now = game_.tags.begin();
    const auto added_lines = [&] {
        std::string lines;
        for (; now != game_.tags.end() && now->span.size() == 0; ++now) {
            count(*now);
            lines.append(tag_text(*now, line_end)).append(line_end.bytes);
        }
        return lines;
    };
    for (const Tag& old : before) {
        if (std::string lines = added_lines(); !lines.empty()) edits.insert(extent_of(source, old).begin, lines);
        if (now == game_.tags.end() || now->span.begin != old.span.begin) {
            count(old);
            edits.replace(extent_of(source, old), "");
            continue;
        }
        const auto same = [](std::string_view a, std::string_view b) {
            return (a.data() == b.data() && a.size() == b.size()) || a == b;
        };
        if (!same(now->name, old.name) || !same(now->value, old.value)) {
            count(*now);
            needs_reading_ = needs_reading_ || decides_moves(old);
            edits.replace(old.span, tag_text(*now, line_end));
        }
        ++now;
    }
    if (const std::string lines = added_lines(); !lines.empty()) {
        const std::string feed{line_end.bytes};
        const std::size_t end = before.empty() ? 0 : end_of_tag_line(source, before.back());
        edits.insert(end, end == 0 ? lines + feed : text::is_line_end(source[end - 1]) ? lines : feed + lines);
    }
    return changes_;
}

bool is_named(const Tag& tag, std::span<const std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return text::equal_ignoring_case(tag.name, name); });
}

bool decides_moves(const Tag& tag) {
    constexpr std::string_view names[] = {
        "FEN", "SetUp", "Variant", "GameType", "Game", "Red", record::piece_letters_tag};
    return is_named(tag, names);
}

}  // namespace movetext::edit
