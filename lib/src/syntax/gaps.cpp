#include "syntax/gaps.hpp"

#include <optional>

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"
#include "syntax/shapes.hpp"
#include "syntax/tags.hpp"

namespace movetext::syntax {
namespace {

/// A move, or a number and something that was meant to be one. "1. Round one" is a heading.
bool opens_movetext(std::string_view text, std::size_t at) {
    using Kind = Token::Kind;
    if (text[at] == '[' || text[at] == '(') return false;
    Lexer lexer{text, at, {}};
    const Token first = lexer.next();
    if (first.kind == Kind::move)
        return looks_like_move(first.word) && standard_result(first.word, games::pdn_forms).empty();
    if (first.kind != Kind::number) return false;

    Token second = lexer.next();
    for (int loose = 0; loose < 4 && (second.kind == Kind::filler || second.kind == Kind::nag); ++loose)
        second = lexer.next();
    if (second.kind == Kind::comment || second.kind == Kind::unclosed_comment) return true;
    if (second.kind != Kind::move) return first.dots > 0 && first.value == 1 && second.kind == Kind::result;
    const bool mistyped = first.dots > 0 && second.word.size() <= 7 && !text::parse_count(second.word) &&
                          second.word.find_first_of("123456789") != std::string_view::npos;
    return mistyped || looks_like_move(second.word);
}

bool opens_json_game(std::string_view text, std::size_t at) {
    if (!text.substr(at).starts_with("{\"") || !at_line_start(text, at)) return false;
    const std::string_view line = text.substr(at, text::find_line_end(text, at) - at);
    return line.find("\"moves\":") != std::string_view::npos;
}

/// The end of the line, unless a tag begins before it.
std::size_t prose_end(std::string_view text, std::size_t at) {
    do {
        at = text::find_first(text, at + 1, [](text::Block b) { return (b == '[') | text::line_ends_in(b); });
    } while (byte_at(text, at) == '[' && !opens_quoted_tag(text, at) && markup_size(text, at) == 0);
    return at;
}

}  // namespace

Gap read_gap(std::string_view text, std::size_t at) {
    Gap gap;
    std::optional<Gap> before_comments;  // a game without tags takes the comments right before it
    int move_shapes = 0;
    for (;;) {
        gap.next_game = at = skip_blanks(text, at);
        if (text.substr(at).starts_with("[Event \"") || at == text.size() || opens_tag(text, at) ||
            is_headless_tag(text, at))
            return gap;
        if (const std::size_t size = markup_size(text, at)) {
            at += size;
            continue;
        }
        if (text[at] == '%' && at_line_start(text, at)) {
            at = text::find_line_end(text, at);
            continue;
        }
        std::size_t end = 0;
        if (opens_json_game(text, at)) {
            before_comments.reset();
            gap.holds_json = true;
            end = text::find_line_end(text, at);
        } else if (text[at] == '{' || text[at] == ';') {
            const Comment comment = read_comment(text, at);
            if (!before_comments) before_comments = gap;
            end = comment.end;
            if (!comment.closed) {
                before_comments.reset();
                move_shapes += count_move_shapes(comment.body.in(text));
            }
        } else if (opens_movetext(text, at)) {
            return before_comments.value_or(gap);
        } else {
            before_comments.reset();
            end = prose_end(text, at);
            move_shapes += count_move_shapes(text.substr(at, end - at));
        }
        gap.stray = {gap.stray.size() == 0 ? at : gap.stray.begin, end};
        gap.holds_moves = move_shapes >= 2;
        at = end;
    }
}

}  // namespace movetext::syntax
