#include "syntax/comments.hpp"

#include "syntax/characters.hpp"
#include "syntax/tags.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

std::size_t trimmed_end(std::string_view text, std::size_t begin, std::size_t end) {
    std::string_view kept = text::trim(text.substr(begin, end - begin));
    while (kept.ends_with(text::byte_order_mark))
        kept = text::trim(kept.substr(0, kept.size() - text::byte_order_mark.size()));
    return begin + kept.size();
}

/// A tag, or move 1 on the line after a result.
bool game_begins(std::string_view text, std::size_t comment, std::size_t line) {
    if (text.substr(line).starts_with(text::byte_order_mark)) line += text::byte_order_mark.size();
    if (opens_quoted_tag(text, line)) return true;
    if (!text.substr(line).starts_with("1.")) return false;
    const std::string_view before = text.substr(0, trimmed_end(text, comment, line));
    for (const std::string_view result : {" 1-0", " 0-1", " 1/2-1/2", " *", " 2-0", " 0-2", " 1-1"}) {
        if (before.ends_with(result)) return true;
    }
    return false;
}

Comment read_line_comment(std::string_view text, std::size_t at) {
    std::size_t end = text::find_line_end(text, at);
    while (end < text.size() && text[at] == ';') {
        const std::size_t next = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        if (byte_at(text, next) != ';') break;
        end = text::find_line_end(text, next);
    }
    return {.body = {at + 1, end}, .end = end};
}

}  // namespace

bool brace_closes_ahead(std::string_view text, std::size_t at) {
    const std::string_view near = text.substr(at, brace_reach);
    return near.substr(0, near.find('{')).find('}') != std::string_view::npos;
}

std::size_t find_doubt_in_comment(std::string_view text, std::size_t at) {
    for (; at + text::block_size < text.size(); at += text::block_size) {
        const text::Block bytes = text::load_block(&text[at]);
        const text::Block next = text::load_block(&text[at + 1]);
        const text::Block opens_game = (next == '[') | (next == '1') | (next == '%') | (next == '\xEF');
        if (const unsigned doubts =
                text::lanes((bytes == '{') | (bytes == '}') | (text::line_ends_in(bytes) & opens_game)))
            return at + text::first_lane(doubts);
    }
    return text::find_first(text, at, [](text::Block b) { return (b == '{') | (b == '}') | text::line_ends_in(b); });
}

Comment read_comment(std::string_view text, std::size_t at) {
    if (text[at] != '{') return read_line_comment(text, at);
    for (std::size_t stop = at;;) {
        stop = find_doubt_in_comment(text, stop + 1);
        if (byte_at(text, stop) == '{') continue;
        if (stop < text.size() && text[stop] != '}') {
            const bool ended = text.substr(stop + 1).starts_with(end_of_game_line);
            if (!ended && !game_begins(text, at, stop + 1)) continue;
            if (!ended && brace_closes_ahead(text, stop + 1)) stop = text.find('}', stop);
        }
        if (byte_at(text, stop) == '}') return {.body = {at + 1, stop}, .end = stop + 1};
        const std::size_t end = trimmed_end(text, at, stop);
        return {.body = {at + 1, end}, .end = end, .closed = false};
    }
}

std::optional<record::Node> comment_node(std::string_view text, text::Span span, record::Game& game) {
    std::string_view written = span.in(text);
    if (written.front() == '{') {
        if (text::trim(written.substr(1, written.size() - 2)).empty()) return std::nullopt;
        return record::Node{span, record::Node::Kind::comment};
    }
    std::string lines{written};
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (at == 0 || (lines[at] == ';' && text::is_line_end(lines[at - 1]))) lines[at] = ' ';
    }
    std::string buffer;
    const std::string_view words = record::tidy_comment(lines, buffer);
    return words.empty() ? std::nullopt : std::optional{game.make_node(record::Node::Kind::comment, words, span)};
}

}  // namespace movetext::syntax
