#include "syntax/lexer.hpp"

#include <algorithm>
#include <array>

#include "syntax/characters.hpp"
#include "syntax/comments.hpp"
#include "syntax/glyphs.hpp"
#include "syntax/results.hpp"
#include "syntax/shapes.hpp"
#include "syntax/tags.hpp"
#include "text/unicode.hpp"

namespace movetext::syntax {
namespace {

/// Layout lines are short, so a long line is not searched for its end. Tags that were joined on are no part of it.
std::string_view short_line_at(std::string_view text, std::size_t at) {
    const std::string_view line = line_ahead(text, at, 200);
    const std::size_t bracket = line.find('[');
    const bool joined = bracket != std::string_view::npos &&
                        (opens_quoted_tag(text, at + bracket) || markup_size(text, at + bracket) > 0);
    return text::trim(joined ? line.substr(0, bracket) : line);
}

bool is_rule(std::string_view line) {
    return line.size() >= 5 && line.find_first_not_of(rule_characters) == std::string_view::npos &&
           line.substr(0, 5).find(' ') == std::string_view::npos;
}

/// The heading of a two-column log.
bool is_column_heading(std::string_view line) {
    if (line.find("White") == std::string_view::npos || line.find("Black") == std::string_view::npos) return false;
    const auto words = text::words(line);
    return std::all_of(words.begin(), words.end(), [](std::string_view word) {
        return word == "White" || word == "Black" || word == "White|Black" || word == "|" || word == "#" ||
               word == "No." || word == "Move";
    });
}

/// `0:07`, `1:02:07` or `0:07.250`.
bool is_time(std::string_view word) {
    const auto fields = text::split(word.substr(0, word.find('.')), ':');
    return word.find_first_not_of("0123456789:.") == std::string_view::npos && fields.size() >= 2 &&
           fields.size() <= 3 && !fields[0].empty() &&
           std::all_of(fields.begin() + 1, fields.end(), [](std::string_view field) { return field.size() == 2; });
}

std::size_t marks_end(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of("!?", at), text.size());
}

}  // namespace

Lexer::Lexer(std::string_view text, std::size_t start, const Setting& setting)
    : text_{text}, setting_{setting}, start_{start}, at_{start} {
    // Only a score that would otherwise be taken for a move or a sign needs its tag to be known as a result.
    const std::string_view tag = setting_.result_tag;
    const bool odd_result = !tag.empty() && standard_result(tag, setting.forms).empty() &&
                            standard_result(result_of_tag(tag, setting.forms), setting.forms).empty() &&
                            (text::is_digit(tag[0]) || tag[0] == '+' || tag[0] == '-' || tag[0] == '=');
    if (!odd_result) setting_.result_tag = {};
    if (setting.short_cuts && !odd_result && text.size() > 3 * text::block_size) {
        short_cuts_end_ = text.size() - 3 * text::block_size;
    }
    if (setting.forms.numeric_moves) move_sizes_ = 0xFFF0;    // a shorter word may be a result, or padded
    if (setting.forms.joined_squares) move_sizes_ = 1U << 2;  // a longer one may be several moves
}

Token Lexer::next_move() {
    for (;;) {
        const Token token = next();
        if (token.kind == Kind::move || token.kind == Kind::end) return token;
    }
}

std::optional<Token> Lexer::next_move_in_line() {
    for (int depth = 0; depth >= 0;) {
        const Token token = next();
        if (token.kind == Kind::move && depth == 0) return token;
        if (token.kind == Kind::end || (token.kind == Kind::set_up && depth == 0)) break;
        depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
    }
    return std::nullopt;
}

std::size_t Lexer::skip_game() {
    while (next().kind != Kind::end) continue;
    return at_;
}

Token Lexer::make(Kind kind, std::size_t begin, std::size_t end, std::string_view word) {
    at_ = end;
    return {.kind = kind, .span = {begin, end}, .word = word};
}

Token Lexer::make_nag(std::size_t begin, std::size_t end, int nag) {
    at_ = end;
    return {.kind = Kind::nag, .value = nag, .span = {begin, end}};
}

Token Lexer::finish() {
    finished_ = true;
    short_cuts_end_ = 0;
    return make(Kind::end, at_, at_);
}

/// `N@f3` and `exd8=Q+` are too rare in chess for the first short cut, but common in its variants.
std::optional<Token> Lexer::take_drop_or_promotion() {
    const std::size_t begin = at_ + (text_[at_] == ' ' || text_[at_] == '\n' ? 1 : 0);
    const char* const word = text_.data() + begin;
    const auto is_square = [](const char* at) { return at[0] >= 'a' && at[0] <= 'h' && at[1] >= '1' && at[1] <= '8'; };
    const std::size_t target = word[0] >= 'a' && word[0] <= 'h' && word[1] == 'x' ? 2 : 0;
    const bool drop = text::is_upper(word[0]) && word[1] == '@' && is_square(word + 2);
    if (!drop && !(is_square(word + target) && word[target + 2] == '=' && text::is_upper(word[target + 3])))
        return std::nullopt;
    std::size_t size = target + 4;
    size += word[size] == '+' || word[size] == '#' ? 1 : 0;
    if (word[size] != ' ' && word[size] != '\n') return std::nullopt;
    return make(Kind::move, begin, begin + size, {word, size});
}

/// One of the three usual results, at the end of its line.
std::optional<Token> Lexer::take_plain_result() {
    const std::size_t begin = at_ + (text_[at_] != ' ' ? 0 : text_[at_ + 1] == ' ' ? 2 : 1);
    if (begin == at_ || !text::is_digit(text_[begin])) return std::nullopt;
    static constexpr std::array<std::string_view, 3> results{"1-0", "0-1", "1/2-1/2"};
#pragma GCC unroll 3
    for (const std::string_view result : results) {
        if (text_.substr(begin).starts_with(result) && text::is_line_end(text_[begin + result.size()]))
            return close_with(begin, begin + result.size(), result);
    }
    return std::nullopt;
}

Token Lexer::read_token() {
    if (at_ < short_cuts_end_ && setting_.forms.algebraic_moves) {
        if (const auto token = take_plain_result()) return *token;
        if (const auto token = take_drop_or_promotion()) return *token;
    }
    if (finished_) return finish();
    if (closed_) return read_after_result();
    if (at_ < squares_end_) return read_squares(at_);
    const std::size_t begin = skip_blanks(text_, at_);
    if (begin == text_.size()) return finish();

    const bool opens_line = at_line_start(text_, begin);
    if (opens_line && !text::is_digit(text_[begin])) {
        if (const auto token = read_layout_line(begin)) return *token;
    }
    switch (text_[begin]) {
        case '{':
        case ';': return read_comment_token(begin);
        case '(':
        case ')': return read_parenthesis(begin);
        case '$': return read_nag(begin);
        case '|':
        case ',': return make(Kind::filler, begin, begin + 1);
        case '[':
            if ((opens_line ? opens_tag(text_, begin) : opens_quoted_tag(text_, begin)) ||
                markup_size(text_, begin) > 0)
                return finish();
            [[fallthrough]];
        case ']':
        case '}': return make(Kind::stray_bracket, begin, begin + 1);
        case '!':
        case '?':
            return make_nag(begin, marks_end(text_, begin),
                            strength_nag(text_.substr(begin, marks_end(text_, begin) - begin)));
        case '*':
            if (setting_.forms.forced_move_star && begin == at_ && begin > start_ && text::is_digit(text_[begin - 1])) {
                return make_nag(begin, begin + 1, forced_move_nag);
            }
            return close_with(begin, begin + 1, "*");
        case '%': return setting_.forms.percent_comments ? read_comment_token(begin) : read_word(begin);
        case '/':
            if (const auto token = read_set_up(begin)) return *token;
            [[fallthrough]];
        default: return read_word(begin);
    }
}

std::optional<Token> Lexer::read_layout_line(std::size_t begin) {
    if (text_.substr(begin).starts_with(end_of_game_line)) return finish();
    if (text_[begin] == '%') return make(Kind::escape, begin, text::find_line_end(text_, begin));
    if (text_[begin] == '[' || text_[begin] == '{' || text_[begin] == '(') return std::nullopt;
    const std::string_view line = short_line_at(text_, begin);
    if (is_rule(line) || ((setting_.tagged || at_ != start_) && is_headless_tag(text_, begin)) ||
        is_heading_of_next_game(begin))
        return finish();
    if (at_ != start_ || !is_column_heading(line)) return std::nullopt;
    const std::size_t below = skip_blanks(text_, begin + line.size());
    const std::string_view rule = short_line_at(text_, below);
    return make(Kind::filler, begin, is_rule(rule) ? below + rule.size() : begin + line.size());
}

bool Lexer::follows_blank_line(std::size_t begin) const {
    const std::string_view gap = text_.substr(at_, begin - at_);
    return std::max(std::count(gap.begin(), gap.end(), '\n'), std::count(gap.begin(), gap.end(), '\r')) >= 2;
}

/// A game that lacks its result may be followed by a short paragraph of prose, and then by tags.
bool Lexer::is_heading_of_next_game(std::size_t begin) const {
    if (!setting_.tagged || at_ == start_ || depth_ > 0) return false;
    if (!follows_blank_line(begin)) return false;

    const std::string_view near = text::first_characters(text_.substr(begin), 300);
    const std::size_t size = std::min(near.find_first_of("[]{}();$*"), near.size());
    if (begin + size < text_.size() && !(at_line_start(text_, begin + size) && opens_quoted_tag(text_, begin + size)))
        return false;
    const std::string_view prose = near.substr(0, size);
    if (size < 4 || !std::all_of(prose.begin(), prose.begin() + 4, text::is_letter) || count_move_shapes(prose) > 0)
        return false;
    Lexer words{prose, 0, {.forms = setting_.forms, .result_tag = setting_.result_tag}};
    words.skip_game();
    return !words.closed_;
}

/// Comments on the line of the result still belong to the game.
Token Lexer::read_after_result() {
    const std::size_t begin = skip_blanks_in_line(text_, at_);
    const char byte = byte_at(text_, begin);
    return byte == '{' || byte == ';' ? read_comment_token(begin) : finish();
}

Token Lexer::read_comment_token(std::size_t begin) {
    const Comment comment = read_comment(text_, begin);
    if (comment.closed) {
        Token token = make(Kind::comment, begin, comment.end);
        const std::string_view body = text::trim(comment.body.in(text_));
        if (text_[begin] == '{') {
            const std::size_t inner = body.find('{');
            token.suspect = inner != std::string_view::npos && count_move_shapes(body.substr(0, inner)) >= 2;
        } else if (!closed_) {
            const std::string_view last_word = body.substr(body.rfind(' ') + 1);
            token.suspect = !standard_result(last_word, setting_.forms).empty() && count_move_shapes(body) >= 1 &&
                            is_last(comment.end);
        }
        return token;
    }
    closed_ = false;
    finish();
    return make(Kind::unclosed_comment, begin, comment.end);
}

Token Lexer::read_parenthesis(std::size_t begin) {
    if (text_[begin] == ')') {
        if (depth_ == 0) return make(Kind::stray_bracket, begin, begin + 1);
        --depth_;
        return make(Kind::close, begin, begin + 1);
    }
    if (const std::size_t end = marks_end(text_, begin + 1); end > begin + 1 && byte_at(text_, end) == ')') {
        return make_nag(begin, end + 1, strength_nag(text_.substr(begin + 1, end - begin - 1)));
    }
    if (const auto token = read_short_parenthesis(begin)) return *token;
    ++depth_;
    return make(Kind::open, begin, begin + 1);
}

/// `(=)` offers a draw, `(+-)` is a verdict, and `(0:07)` is the time that the move took.
std::optional<Token> Lexer::read_short_parenthesis(std::size_t begin) {
    constexpr std::size_t longest = 14;
    const std::size_t size = text_.substr(begin, longest).find(')');
    if (size == std::string_view::npos || size == 1) return std::nullopt;
    const std::string_view inside = text_.substr(begin + 1, size - 1);
    const std::size_t end = begin + size + 1;
    if (inside == "=") return make(Kind::aside, begin, end, "(=)");
    if (setting_.forms.algebraic_moves && is_time(inside)) return make(Kind::elapsed, begin, end, inside);
    word_.read(text_, begin + 1);
    const auto nag = word_.end() != begin + size                                       ? std::nullopt
                     : word_.plain().find_first_not_of("!?") == std::string_view::npos ? strength_nag(word_.plain())
                                                                                       : evaluation_nag(word_.plain());
    return nag ? std::optional{make_nag(begin, end, *nag)} : std::nullopt;
}

Token Lexer::read_nag(std::size_t begin) {
    const std::size_t end = std::min(text_.find_first_not_of("0123456789", begin + 1), text_.size());
    const auto value = text::parse_count(text_.substr(begin + 1, end - begin - 1));
    if (!value || *value > setting_.forms.highest_nag) return read_word(begin);
    return make_nag(begin, end, *value);
}

std::optional<Token> Lexer::read_set_up(std::size_t begin) {
    constexpr std::size_t longest = 1000;
    if (!text::equal_ignoring_case(text_.substr(begin, 4), "/FEN")) return std::nullopt;
    const std::string_view near = text_.substr(begin, longest);
    const std::size_t open = near.find_first_not_of(' ', 4);
    if (byte_at(near, open) != '"') return std::nullopt;
    const std::size_t close = near.find_first_of("\"{}\r\n", open + 1);
    if (byte_at(near, close) != '"') return std::nullopt;
    const std::size_t slash = near.find_first_not_of(' ', close + 1);
    if (byte_at(near, slash) != '/') return std::nullopt;
    has_set_up_ = true;
    return make(Kind::set_up, begin, begin + slash + 1, near.substr(open + 1, close - open - 1));
}

Token Lexer::close_with(std::size_t begin, std::size_t end, std::string_view result) {
    // Inside parentheses, a result quotes another game's unless nothing more of the variation follows.
    bool inner = false;
    if (depth_ > 0) {
        const std::size_t next = skip_blanks(text_, end);
        const char byte = byte_at(text_, next);
        const bool same_line = next == skip_blanks_in_line(text_, end) && next < text_.size();
        inner = byte == ')' || byte == '{' || byte == '(' || (same_line && !opens_quoted_tag(text_, next));
        closed_by_context_ = !inner;
    }
    if (!inner) {
        closed_ = true;
        short_cuts_end_ = 0;
    }
    return make(inner ? Kind::aside : Kind::result, begin, end, result);
}

bool Lexer::is_last(std::size_t at) const {
    at = skip_blanks(text_, at);
    if (const char byte = byte_at(text_, at); byte == '{' || byte == ';') {
        at = skip_blanks(text_, read_comment(text_, at).end);
    }
    return at == text_.size() || opens_tag(text_, at) || is_headless_tag(text_, at) || markup_size(text_, at) > 0 ||
           text_.substr(at).starts_with(end_of_game_line);
}

}  // namespace movetext::syntax
