#pragma once

#include <optional>
#include <string_view>

#include "games/variant.hpp"
#include "syntax/token.hpp"
#include "syntax/word.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::syntax {

/// What a game's tags tell the lexer.
struct Setting {
    games::Script script = games::Script::algebraic;
    std::string_view result_tag;
    bool tagged = false;
    bool short_cuts = true;  ///< off only to test that they change nothing
};

/// Reads the movetext of one game of PGN or PDN, and finds where it ends. Legality plays no part in that.
class Lexer {
public:
    Lexer(std::string_view text, std::size_t start, const Setting& setting);

    /// After the first `end`, every token is one.
    [[gnu::always_inline]] Token next() {
        if (Token token; at_ < short_cuts_end_ && take_short_cut(token)) [[likely]] {
            return token;
        }
        return read_token();
    }

    /// Passes over the rest of the game, and gives its end.
    std::size_t skip_game();

    /// Whether the game has ended at a result that no later text could turn into something else.
    bool surely_ended() const { return closed_ && !closed_by_context_; }

private:
    using Kind = Token::Kind;

    bool take_short_cut(Token& token);
    bool take_plain_number(std::size_t begin, Token& token);

    // lexer.cpp: punctuation, and the ends of a game.
    Token read_token();
    Token read_after_result();
    Token read_comment_token(std::size_t begin);
    Token read_parenthesis(std::size_t begin);
    Token read_nag(std::size_t begin);
    std::optional<Token> read_set_up(std::size_t begin);
    std::optional<Token> read_layout_line(std::size_t begin);
    Token close_with(std::size_t begin, std::size_t end, std::string_view result);
    bool is_last(std::size_t at) const;
    Token make(Kind kind, std::size_t begin, std::size_t end);
    Token finish();

    // lexer_words.cpp: numbers, results, signs and moves.
    Token read_word(std::size_t begin);
    std::optional<Token> read_result(std::size_t begin);
    std::optional<Token> read_number(std::size_t begin);
    std::optional<Token> read_sign(std::size_t begin);
    Token read_squares(std::size_t begin);
    Token read_move(std::size_t begin);
    void join_padded();

    std::string_view text_;
    Setting setting_;
    std::size_t start_;
    std::size_t at_;                  ///< the end of the last token
    std::size_t short_cuts_end_ = 0;  ///< before it, a short cut can read two blocks without a look at the size
    std::size_t shortest_move_ = 2;
    std::size_t longest_move_ = text::block_size;
    std::size_t squares_end_ = 0;  ///< of the run of joined squares that is being split
    int last_number_ = 0;
    int depth_ = 0;
    bool closed_ = false;
    bool closed_by_context_ = false;
    bool finished_ = false;
    Word word_;
};

/// `12.` and `12...`.
[[gnu::always_inline]] inline bool Lexer::take_plain_number(std::size_t begin, Token& token) {
    const char* const data = text_.data();
    std::size_t at = begin + 1;
    int value = data[begin] - '0';
    for (; text::is_digit(data[at]) && at < begin + 3; ++at) value = value * 10 + (data[at] - '0');
    if (data[at] != '.' || data[begin] == '0' || (value == 1 && !setting_.tagged)) return false;
    const bool second = data[at + 1] == '.';
    if (second && data[at + 2] != '.') return false;
    at += second ? 3 : 1;
    if (data[at] == '.' || static_cast<signed char>(data[at]) < 0) return false;
    token = {
        .kind = Kind::number, .dots = static_cast<std::uint8_t>(second ? 3 : 1), .value = value, .span = {begin, at}};
    last_number_ = value;
    at_ = at;
    return true;
}

/// The tokens that make up nearly all of a clean file. Where this gives one, read_token() gives the same.
[[gnu::always_inline]] inline bool Lexer::take_short_cut(Token& token) {
    const char* const data = text_.data();
    const text::Block bytes = text::load_block(data + at_);
    const text::Block spaces = (bytes == ' ') | text::line_ends_in(bytes);
    const unsigned skipped = std::countr_zero(~text::lanes(spaces));
    const std::size_t begin = at_ + skipped;
    const char first = data[begin];

    if (text::is_digit(first)) {
        if (take_plain_number(begin, token)) return true;
        if (setting_.script != games::Script::draughts) return false;
        const char separator = data[begin + (text::is_digit(data[begin + 1]) ? 2 : 1)];
        if (!((separator == '-') | (separator == 'x') | (separator == ':'))) return false;
    } else if (first == '{') {
        const std::size_t stop =
            text::find_first(text_, begin + 1, [](text::Block b) { return (b == '}') | text::line_ends_in(b); });
        if (stop == text_.size() || data[stop] != '}') return false;
        at_ = stop + 1;
        token = {.kind = Kind::comment, .span = {begin, at_}};
        return true;
    } else if (static_cast<unsigned>((first | 0x20) - 'a') >= 26) {
        return false;
    }

    const text::Block inner = text::letters_in(bytes) | ((bytes > '/') & (bytes < ';')) | (bytes == '+') |
                              (bytes == '-') | (bytes == '=') | (bytes == '#');
    const unsigned size = std::countr_zero(~(text::lanes(inner) >> skipped));
    const std::size_t end = begin + size;
    const bool parted = ((text::lanes(spaces | (bytes == ')')) >> (skipped + size)) & 1U) != 0;
    if (!parted | (size < shortest_move_) | (size > longest_move_)) return false;
    const char last = data[end - 1 - ((data[end - 1] == '+') | (data[end - 1] == '#'))];
    if (!(text::is_digit(last) | (last == 'O'))) return false;
    at_ = end;
    token = {.kind = Kind::move, .span = {begin, end}, .word = {data + begin, size}};
    return true;
}

}  // namespace movetext::syntax
