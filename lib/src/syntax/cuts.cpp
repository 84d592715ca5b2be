#include "syntax/cuts.hpp"

#include <algorithm>

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/tags.hpp"
#include "text/scan.hpp"

namespace movetext::syntax {
namespace {

/// Whether the last line before `at` that is not blank can be no part of a block of tags.
bool follows_moves(std::string_view text, std::size_t at) {
    while (at > 0 && text::is_space(text[at - 1])) --at;
    if (at == 0 || !(text::is_digit(text[at - 1]) || text::is_letter(text[at - 1]) || text[at - 1] == '*')) {
        return false;
    }
    // A line of moves may be thousands of bytes long.
    std::size_t begin = at;
    while (begin >= text::block_size &&
           text::lanes(text::line_ends_in(text::load_block(&text[begin - text::block_size]))) == 0)
        begin -= text::block_size;
    while (begin > 0 && !text::is_line_end(text[begin - 1])) --begin;
    const std::string_view line = text.substr(begin, at - begin);
    const std::size_t first = skip_blanks(line, 0);
    const std::size_t last_bracket = line.find_last_of("[}");
    const bool quotes = text::find_first(line, 0, [](text::Block b) { return (b == '"') | (b == ';'); }) < line.size();
    return line[first] != '[' && line[first] != '%' && !quotes && !litter_end(text, begin) &&
           (last_bracket == std::string_view::npos || line[last_bracket] == '}');
}

}  // namespace

std::optional<std::size_t> find_cut(std::string_view text, std::size_t from, std::size_t to) {
    const std::string_view range = text.substr(0, to);
    const auto next_line = [&](std::size_t at) { return text::find_line_end(range, at) + 1; };
    for (std::size_t at = next_line(std::max<std::size_t>(from, 1) - 1); at < range.size(); at = next_line(at)) {
        if (!opens_quoted_tag(text, at) || !follows_moves(text, at)) continue;
        if (!brace_closes_ahead(text, at)) return at;
        at = text.find('}', at);
    }
    return std::nullopt;
}

}  // namespace movetext::syntax
