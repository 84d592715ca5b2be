#include "syntax/tags.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "record/limits.hpp"
#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/results.hpp"
#include "syntax/shapes.hpp"
#include "syntax/tidy_tags.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

using record::Tag;
using Form = Tag::Form;

constexpr std::size_t longest_name = 255;

std::size_t name_end(std::string_view text, std::size_t begin) {
    std::size_t at = begin;
    for (std::size_t length = 0; at < text.size() && length < longest_name; ++length) {
        const char byte = text[at];
        if (text::is_letter(byte) || text::is_digit(byte) || byte == '_') {
            ++at;
            continue;
        }
        const auto [code, size] = text::first_character(text.substr(at));
        const bool joins = at > begin && std::string_view{"-+#=:./"}.find(byte) != std::string_view::npos;
        if (!joins && (code < 0xC0 || is_blank(code) || quote_size(text, at) > 0)) break;
        at += size;
    }
    while (at > begin && (text[at - 1] == ':' || text[at - 1] == '=')) --at;
    return at;
}

/// Past the blanks, and the `:` or `=` that some people put after a name.
std::size_t value_begin(std::string_view text, std::size_t after_name) {
    const std::size_t next = skip_blanks_in_line(text, after_name);
    return byte_at(text, next) == ':' || byte_at(text, next) == '=' ? skip_blanks_in_line(text, next + 1) : next;
}

/// `[Name "value"]` with nothing to unescape, as nearly every tag is. read_any_tag() reads it the same.
bool read_plain_tag(std::string_view text, std::size_t at, Tag& tag) {
    const std::size_t space = text::find_first(text, at + 1, [](text::Block b) { return ~text::letters_in(b); });
    const std::size_t quote = text::find_first(
        text, space + 2, [](text::Block b) { return (b == '"') | (b == '\\') | text::line_ends_in(b); });
    if (space - at - 2 >= longest_name || quote + 2 > text.size() || std::memcmp(&text[space], " \"", 2) != 0 ||
        std::memcmp(&text[quote], "\"]", 2) != 0)
        return false;
    tag = plain_tag(text, at, space, quote);
    return true;
}

bool nothing_more_in_tag(std::string_view text, std::size_t at) {
    at = skip_blanks_in_line(text, at);
    return at == text.size() || text::is_line_end(text[at]) || opens_quoted_tag(text, at);
}

/// Where the tag ends, if the next line finishes a value left open at `line_end`.
std::optional<std::size_t> continuation_end(std::string_view text, std::size_t line_end) {
    const std::size_t next = line_end + (text.substr(line_end, 2) == "\r\n" ? 2 : 1);
    if (next >= text.size()) return std::nullopt;
    const std::size_t quote = text::find_first(
        text, next, [](text::Block b) { return (b == '"') | (b == '[') | (b == '{') | text::line_ends_in(b); });
    return text.substr(quote, 2) == "\"]" ? std::optional{quote + 2} : std::nullopt;
}

void end_broken_value(std::string_view text, std::size_t begin, std::size_t end, Tag& tag) {
    std::string_view value = text::trim(text.substr(begin, end - begin));
    if (value.ends_with(']')) value = text::trim(value.substr(0, value.size() - 1));
    for (std::size_t at = 0; at < value.size(); at += text::first_character(value.substr(at)).size) {
        if (at + quote_size(value, at) == value.size()) value = value.substr(0, at);
        if (at == value.size()) break;
    }
    tag.value_span.begin = static_cast<std::size_t>(value.data() - text.data());
    tag.value_span.end = tag.value_span.begin + value.size();
    tag.span.end = end;
    tag.form = Form::broken;
}

void read_quoted_value(std::string_view text, std::size_t begin, bool curly, Tag& tag) {
    std::size_t at = begin;
    while (at < text.size() && !text::is_line_end(text[at])) {
        if (text[at] == '\\') {
            const char next = byte_at(text, at + 1);
            // The backslash that ends a Windows path does not escape the closing quote.
            const bool closes = next == '"' && byte_at(text, at + 2) == ']' && nothing_more_in_tag(text, at + 3);
            const bool escapes = (next == '"' || next == '\\') && !closes;
            if (!escapes) tag.form = Form::loose;
            at += escapes ? 2 : 1;
            continue;
        }
        if (const std::size_t quote = curly || text[at] == '"' ? quote_size(text, at) : 0) {
            const std::size_t next = skip_blanks_in_line(text, at + quote);
            tag.value_span = {begin, at};
            if (byte_at(text, next) == ']') {
                if (next != at + 1) tag.form = Form::loose;
                tag.span.end = next + 1;
                return;
            }
            if (nothing_more_in_tag(text, next)) return end_broken_value(text, begin, at + quote, tag);
            tag.form = Form::loose;
        }
        at += text::first_character(text.substr(at)).size;
    }
    end_broken_value(text, begin, continuation_end(text, at).value_or(at), tag);
}

Tag read_any_tag(std::string_view text, std::size_t at) {
    const std::size_t name = text[at] == '[' ? skip_blanks_in_line(text, at + 1) : at;
    const std::size_t after_name = name_end(text, name);
    const std::size_t value = value_begin(text, after_name);
    Tag tag{.name = text.substr(name, after_name - name), .span = {at, at}};
    if (name != at + 1 || text.substr(after_name, 2) != " \"") tag.form = Form::loose;

    if (const std::size_t quote = quote_size(text, value)) {
        read_quoted_value(text, value + quote, text[value] != '"', tag);
    } else {
        const std::size_t stop =
            text::find_first(text, value, [](text::Block b) { return (b == ']') | text::line_ends_in(b); });
        end_broken_value(text, value, byte_at(text, stop) == ']' ? stop + 1 : stop, tag);
    }
    if (name == at || value != skip_blanks_in_line(text, after_name)) tag.form = Form::broken;
    return tag;
}

std::string unescaped(std::string_view raw) {
    std::string plain;
    for (std::size_t at = 0; at < raw.size(); ++at) {
        const char next = byte_at(raw, at + 1);
        if ((raw[at] == '\\' && (next == '"' || next == '\\')) || (raw[at] == '\r' && next == '\n')) ++at;
        plain += text::is_line_end(raw[at]) ? ' ' : raw[at];
    }
    return plain;
}

/// What lies between one tag and whatever follows.
struct TagGap {
    std::size_t end;
    bool parts_blocks = false;  ///< it holds a blank line or a comment
};

TagGap cross_tag_gap(std::string_view text, std::size_t at, record::Game& game) {
    const std::size_t next_line = at + (byte_at(text, at) == '\r' ? 1 : 0) + 1;
    if (byte_at(text, next_line) == '[' && text[next_line - 1] == '\n') return {next_line};

    TagGap gap{at};
    for (int line_ends = 0;;) {
        gap.end = skip_blanks_in_line(text, gap.end);
        const char byte = byte_at(text, gap.end);
        if (text::is_line_end(byte)) {
            gap.end += text.substr(gap.end, 2) == "\r\n" ? 2 : 1;
            gap.parts_blocks |= ++line_ends > 1;
        } else if (byte == '%' && !text.substr(gap.end).starts_with(end_of_game_line)) {
            gap.end = text::find_line_end(text, gap.end);
            line_ends = 0;
        } else if (byte == '{' || byte == ';') {
            const Comment comment = read_comment(text, gap.end);
            if (!comment.closed) return gap;
            if (const auto node = comment_node(text, {gap.end, comment.end}, game)) game.nodes.push_back(*node);
            gap = {comment.end, true};
        } else {
            return gap;
        }
    }
}

/// Where the tags go on after stray brackets, or after one line that holds no moves, if the next tag is a new one.
std::optional<std::size_t> next_tag_after_litter(std::string_view text, std::size_t at, const record::Game& game) {
    const std::string_view near = text.substr(at, 20);
    std::size_t next = 0;
    while (next < near.size() && std::string_view{"[]()} \t\r\n"}.find(near[next]) != std::string_view::npos &&
           !opens_quoted_tag(text, at + next))
        ++next;
    if (opens_quoted_tag(text, at + next)) {
        next += at;
    } else if (const auto line_end = litter_end(text, at)) {
        next = skip_blanks(text, *line_end);
    } else {
        return std::nullopt;
    }
    return game.tag(read_any_tag(text, next).name) ? std::nullopt : std::optional{next};
}

}  // namespace

std::size_t read_tags(std::string_view text, record::Game& game) {
    std::vector<Tag>& tags = game.tags;
    std::size_t at = read_tidy_tags(text, game);
    std::size_t end = at == 0 ? 0 : tags.back().span.end;
    if (at > 0 && text[at] != '[') return end;
    std::size_t earlier_tags = 0;  // those before the last blank line
    while (at < text.size()) {
        Tag tag;
        if (text[at] != '[' || !read_plain_tag(text, at, tag)) {
            const bool is_tag = opens_tag(text, at) || is_headless_tag(text, at);
            const bool among_tags =
                tags.size() > earlier_tags && tags.size() <= record::limits::tags && text[at] != '%';
            const auto begin = is_tag ? at : among_tags ? next_tag_after_litter(text, at, game) : std::nullopt;
            if (!begin) break;
            tag = read_any_tag(text, *begin);
            if (!is_tag) tag.form = Form::broken;
            tag.span.begin = at;
            tag.value = game.keep(unescaped(tag.value_span.in(text)));
        }
        if (const auto litter =
                text::is_line_end(byte_at(text, tag.span.end)) ? std::nullopt : litter_end(text, tag.span.end)) {
            tag.span.end = *litter;
            tag.form = Form::broken;
        }
        const auto twin = std::ranges::find(tags, tag.name, &Tag::name);
        if (static_cast<std::size_t>(twin - tags.begin()) < earlier_tags) {
            tags.resize(earlier_tags);
            end = tags.back().span.end;
            break;
        }
        tag.repeated = twin != tags.end();
        if (tags.size() <= record::limits::tags) tags.push_back(tag);
        end = tag.span.end;

        const TagGap gap = cross_tag_gap(text, end, game);
        if (gap.parts_blocks && tags.size() <= record::limits::tags) earlier_tags = tags.size();
        at = gap.end;
    }
    while (!game.nodes.empty() && game.nodes.back().begin >= end) game.nodes.pop_back();
    if (!text::is_utf8(text.substr(0, end))) {
        for (Tag& tag : tags) {
            tag.name = game.keep(text::as_utf8(tag.name));
            tag.value = game.keep(text::as_utf8(tag.value));
        }
    }
    return end;
}

bool is_headless_tag(std::string_view text, std::size_t at) {
    if (!text::is_letter(byte_at(text, at)) || !at_line_start(text, at)) return false;
    const std::string_view line = line_ahead(text, at, 2 * longest_name);
    const std::string_view name = line.substr(0, name_end(line, 0));
    return line.substr(name.size(), 2) == " \"" && line.find("\"]") != std::string_view::npos && !looks_like_move(name);
}

std::optional<std::size_t> litter_end(std::string_view text, std::size_t at) {
    const std::string_view rest = line_ahead(text, at, 200);
    const std::size_t size = rest.size();
    if (!text::is_line_end(byte_at(text, at + size)) || skip_blanks(rest, 0) == size ||
        rest.find_first_of("[{;*") != std::string_view::npos)
        return std::nullopt;
    if (!opens_quoted_tag(text, at + size + (text.substr(at + size, 2) == "\r\n" ? 2 : 1))) return std::nullopt;
    for (std::string_view word : text::words(rest)) {
        const bool numbered = text::is_digit(word[0]) && word.find_first_of(".-/") != std::string_view::npos;
        if (numbered || looks_like_move(word) || !standard_result(result_of_tag(word, {}), {}).empty())
            return std::nullopt;
    }
    return at + size;
}

std::size_t markup_size(std::string_view text, std::size_t at) {
    if (byte_at(text, at) != '[') return 0;
    const std::string_view near = text.substr(at + 1, 60);
    const std::string_view inside = near.substr(0, near.find_first_of("]\r\n\""));
    const std::size_t slash = inside.starts_with('/') ? 1 : 0;
    const std::string_view name = inside.substr(slash, inside.find_first_of("= ") - slash);
    const auto is = [&](std::string_view known) { return text::equal_ignoring_case(name, known); };
    const bool known =
        is("pgn") || is("pdn") || (inside.find(' ') == std::string_view::npos && (is("code") || is("quote")));
    return known && byte_at(near, inside.size()) == ']' ? inside.size() + 2 : 0;
}

bool opens_tag(std::string_view text, std::size_t at) {
    if (byte_at(text, at) != '[') return false;
    const std::size_t name = skip_blanks_in_line(text, at + 1);
    const std::size_t after_name = name_end(text, name);
    if (after_name == name) return false;
    return opens_quoted_tag(text, at) || (!text::is_digit(text[name]) && markup_size(text, at) == 0);
}

bool opens_quoted_tag(std::string_view text, std::size_t at) {
    if (byte_at(text, at) != '[') return false;
    const std::size_t name = skip_blanks_in_line(text, at + 1);
    const std::size_t after_name = name_end(text, name);
    return after_name > name && quote_size(text, value_begin(text, after_name)) > 0;
}

bool is_tag_name(std::string_view name) {
    return !name.empty() && name_end(name, 0) == name.size();
}

}  // namespace movetext::syntax
