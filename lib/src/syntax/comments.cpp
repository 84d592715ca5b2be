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
    while (end < text.size()) {
        const std::size_t next = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        if (byte_at(text, next) != ';') break;
        end = text::find_line_end(text, next);
    }
    return {.body = {at + 1, end}, .end = end};
}

bool is_evenly_spaced(std::string_view words) {
    bool uneven = false;
    for (std::size_t at = 1; at < words.size(); ++at) {
        uneven |= (static_cast<unsigned char>(words[at]) < ' ') | ((words[at] == ' ') & (words[at - 1] == ' '));
    }
    return !uneven;
}

}  // namespace

bool brace_closes_ahead(std::string_view text, std::size_t at) {
    const std::string_view near = text.substr(at, brace_reach);
    const std::size_t brace = text::find_first(near, 0, [](text::Block b) { return (b == '{') | (b == '}'); });
    return byte_at(near, brace) == '}';
}

Comment read_comment(std::string_view text, std::size_t at) {
    if (text[at] == ';') return read_line_comment(text, at);
    for (std::size_t stop = at;;) {
        stop = text::find_first(text, stop + 1, [](text::Block b) { return (b == '}') | text::line_ends_in(b); });
        if (stop < text.size() && text[stop] != '}') {
            if (!game_begins(text, at, stop + 1)) continue;
            if (brace_closes_ahead(text, stop + 1)) stop = text.find('}', stop);
        }
        if (byte_at(text, stop) == '}') return {.body = {at + 1, stop}, .end = stop + 1};
        const std::size_t end = trimmed_end(text, at, stop);
        return {.body = {at + 1, end}, .end = end, .closed = false};
    }
}

std::string comment_words(std::string_view written) {
    const bool by_line = written.front() == ';';
    written.remove_prefix(1);
    if (!by_line && written.ends_with('}')) written.remove_suffix(1);
    std::string words{text::trim(written)};
    if (is_evenly_spaced(words)) return words;

    std::size_t size = 0;
    char previous = ' ';
    for (const char byte : words) {
        const bool space = text::is_space(byte) || (by_line && byte == ';' && text::is_line_end(previous));
        previous = byte;
        if (!space || (size > 0 && words[size - 1] != ' ')) words[size++] = space ? ' ' : byte;
    }
    words.resize(size > 0 && words[size - 1] == ' ' ? size - 1 : size);
    return words;
}

}  // namespace movetext::syntax
