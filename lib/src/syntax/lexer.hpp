#pragma once

#include <optional>
#include <string_view>

#include "games/variant.hpp"
#include "syntax/comments.hpp"
#include "syntax/token.hpp"
#include "syntax/word.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::syntax {

/// What a game's tags tell the lexer.
struct Setting {
    games::TextForms forms;
    std::string_view result_tag;
    bool tagged = false;
    bool short_cuts = true;  ///< off only to test that they change nothing
};

/// Reads the movetext of one game of PGN or PDN, and finds where it ends. Legality plays no part in that. A copy reads
/// on from the same place, which is how a check looks ahead.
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

    /// The next move, or the end.
    Token next_move();
    /// The next move of the present line, passing over variations.
    std::optional<Token> next_move_in_line();
    /// Passes over the rest of the game, and gives its end.
    std::size_t skip_game();
    /// Goes on at a later word, as if no variation were open. Like a short cut, it may do nothing.
    void leap_to(std::size_t at) {
        if (at_ >= short_cuts_end_) return;
        at_ = at;
        depth_ = 0;
    }

    std::string_view text() const { return text_; }
    std::string_view written(const Token& token) const { return token.span.in(text_); }
    /// The end of the last token.
    std::size_t place() const { return at_; }
    bool closed() const { return closed_; }
    /// Whether the game has ended at a result that no later text could turn into something else.
    bool surely_ended() const { return closed_ && !closed_by_context_; }

private:
    using Kind = Token::Kind;

    bool take_short_cut(Token& token);
    bool take_plain_number(std::size_t begin, Token& token);
    bool take_plain_comment(std::size_t begin, Token& token);
    bool take_plain_annotation(std::size_t begin, Token& token);
    bool take_plain_move(std::size_t begin, unsigned sizes, Token& token);

    // lexer.cpp: punctuation, and the ends of a game.
    std::optional<Token> take_plain_result();
    std::optional<Token> take_drop_or_promotion();
    Token read_token();
    Token read_after_result();
    Token read_comment_token(std::size_t begin);
    Token read_parenthesis(std::size_t begin);
    std::optional<Token> read_short_parenthesis(std::size_t begin);
    Token read_nag(std::size_t begin);
    std::optional<Token> read_set_up(std::size_t begin);
    std::optional<Token> read_layout_line(std::size_t begin);
    bool follows_blank_line(std::size_t begin) const;
    bool is_heading_of_next_game(std::size_t begin) const;
    Token close_with(std::size_t begin, std::size_t end, std::string_view result);
    bool is_last(std::size_t at) const;
    Token make(Kind kind, std::size_t begin, std::size_t end, std::string_view word = {});
    Token make_nag(std::size_t begin, std::size_t end, int nag);
    Token finish();

    // lexer_words.cpp: numbers, results, signs and moves.
    Token read_word(std::size_t begin);
    std::optional<Token> read_result(std::size_t begin);
    std::optional<Token> read_number(std::size_t begin);
    bool is_past_first_move() const;
    std::optional<Token> read_sign(std::size_t begin);
    Token read_squares(std::size_t begin);
    Token read_move(std::size_t begin);
    void join_padded();

    // lexer_descriptive.cpp. If it gives no token, it may still have lengthened the word.
    std::optional<Token> read_descriptive(std::size_t begin);

    std::string_view text_;
    Setting setting_;
    std::size_t start_;
    std::size_t at_;
    std::size_t short_cuts_end_ = 0;  ///< before it, a short cut can read three blocks without a look at the size
    unsigned move_sizes_ = 0xFFFC;    ///< a bit for each size of word that the short cut may take for a move
    std::size_t squares_end_ = 0;     ///< of the run of joined squares that is being split
    int last_number_ = 0;
    int depth_ = 0;
    bool has_set_up_ = false;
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
    if (data[at] != '.' || data[begin] == '0' || (value == 1 && (at_ != start_ || !setting_.tagged))) return false;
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

/// A comment without another opener, or a line that might begin a game. Most are a clock or an evaluation, and end
/// within two blocks.
[[gnu::always_inline]] inline bool Lexer::take_plain_comment(std::size_t begin, Token& token) {
    const auto stops = [](text::Block b) { return (b == '}') | (b == '{') | text::line_ends_in(b); };
    const char* const body = text_.data() + begin + 1;
    const unsigned near = text::lanes(stops(text::load_block(body))) |
                          text::lanes(stops(text::load_block(body + text::block_size))) << text::block_size;
    std::size_t stop = begin + 1 + text::first_lane(near | 1U << (2 * text::block_size - 1));
    if (text_[stop] != '}') stop = find_doubt_in_comment(text_, stop);
    if (stop == text_.size() || text_[stop] != '}') return false;
    at_ = stop + 1;
    token = {.kind = Kind::comment, .span = {begin, at_}};
    return true;
}

/// `$12`, `)`, and `(` before a blank or a move's number.
[[gnu::always_inline]] inline bool Lexer::take_plain_annotation(std::size_t begin, Token& token) {
    const char* const data = text_.data();
    const char first = data[begin];
    std::size_t end = begin + 1;
    int number = 0;
    for (; end < begin + 4 && text::is_digit(data[end]); ++end) number = 10 * number + (data[end] - '0');
    const bool has_number = end > begin + 1;
    if (first == '$' && has_number && !text::is_digit(data[end]) && number <= setting_.forms.highest_nag) {
        token = {.kind = Kind::nag, .value = number, .span = {begin, end}};
    } else if (first == '(' && data[end] == (has_number ? '.' : ' ')) {
        token = {.kind = Kind::open, .span = {begin, begin + 1}};
        ++depth_;
    } else if (first == ')' && depth_ > 0) {
        token = {.kind = Kind::close, .span = {begin, begin + 1}};
        --depth_;
    } else {
        return false;
    }
    at_ = token.span.end;
    return true;
}

/// Letters, digits and `+#-=:`, ending as only a move can.
[[gnu::always_inline]] inline bool Lexer::take_plain_move(std::size_t begin, unsigned sizes, Token& token) {
    const char* const word = text_.data() + begin;
    const text::Block bytes = text::load_block(word);
    const text::Block digits = text::digits_in(bytes);
    const text::Block checks = (bytes | ('#' ^ '+')) == '+';
    const text::Block links = ((bytes | ('-' ^ '=')) == '=') | (bytes == ':');
    const std::size_t size = text::first_lane(~text::lanes(text::letters_in(bytes) | digits | checks | links));
    const unsigned square_ends = text::lanes(digits | (bytes == 'O'));
    const unsigned move_ends = (square_ends | (square_ends << 1U & text::lanes(checks))) << 1U;
    constexpr std::uint64_t parters = 1ULL << ' ' | 1ULL << '\n' | 1ULL << '\r' | 1ULL << ')';
    const auto after = static_cast<unsigned char>(word[size]);
    if (((move_ends & sizes) >> size & 1U) == 0 || after >= 64 || (parters >> after & 1U) == 0) return false;
    if (word[size + 1] == '"') [[unlikely]]
        return false;  // a tag that lacks its bracket, such as ECO "B00"]
    at_ = begin + size;
    token = {.kind = Kind::move, .span = {begin, at_}, .word = {word, size}};
    return true;
}

/// The tokens that make up nearly all of a clean file. Where this gives one, read_token() gives the same.
[[gnu::always_inline]] inline bool Lexer::take_short_cut(Token& token) {
    const char* const data = text_.data();
    std::size_t begin = at_;
    while (data[begin] == ' ' || text::is_line_end(data[begin])) {
        if (++begin == short_cuts_end_) return false;
    }
    const char first = data[begin];
    if (text::is_lower(static_cast<char>(first | 0x20))) {
        // After a blank line, it may be the heading of the next game.
        if (begin - at_ > 1 && (begin - at_ > 2 || data[at_] == data[at_ + 1]) && data[begin - 1] != ' ') [[unlikely]]
            return false;
        return take_plain_move(begin, move_sizes_, token);
    }
    if (first == '{') return take_plain_comment(begin, token);
    if (!text::is_digit(first)) return setting_.forms.algebraic_moves && take_plain_annotation(begin, token);
    if (setting_.forms.numeric_moves) {
        const char separator = data[begin + 1 + text::is_digit(data[begin + 1])];
        // A word of three characters is no result if it ends in a square above 2.
        const unsigned sizes = move_sizes_ | static_cast<unsigned>(data[begin + 2] > '2') << 3U;
        const bool joined = ((separator == '-') + (separator == 'x') + (separator == ':')) != 0;
        if (joined) return take_plain_move(begin, sizes, token);
    }
    return take_plain_number(begin, token);
}

}  // namespace movetext::syntax
