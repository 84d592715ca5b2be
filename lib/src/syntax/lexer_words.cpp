#include <algorithm>

#include "syntax/characters.hpp"
#include "syntax/glyphs.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"
#include "syntax/shapes.hpp"

namespace movetext::syntax {
namespace {

bool is_separator(char byte) {
    return byte == '-' || byte == 'x' || byte == ':';
}

std::size_t leading(std::string_view word, std::string_view set) {
    return std::min(word.find_first_not_of(set), word.size());
}

/// The size of `e.p.`, `e.p` or `ep` at the end of a word, or 0.
std::size_t en_passant_size(std::string_view word) {
    if (text::is_digit(word.back())) return 0;
    for (const std::string_view mark : {"e.p.", "e.p", "ep"}) {
        if (word.ends_with(mark)) return mark.size();
    }
    return 0;
}

/// Whether a word is Chinese characters and digits alone, and opens with a character, so that it holds no sign or
/// number.
bool is_chinese_move(std::string_view word) {
    const auto opens_ideograph = [](char byte) { return byte >= '\xE4' && byte <= '\xE9'; };
    const auto fits = [&](char byte) { return opens_ideograph(byte) || (byte & 0xC0) == 0x80 || text::is_digit(byte); };
    return opens_ideograph(word[0]) && std::all_of(word.begin(), word.end(), fits);
}

}  // namespace

Token Lexer::read_word(std::size_t begin) {
    word_.read(text_, begin);
    if (setting_.forms.chinese_moves && !word_.overflows() && is_chinese_move(word_.plain())) {
        return make(Kind::move, begin, word_.end(), word_.plain());
    }
    if (const auto token = read_result(begin)) return *token;
    if (setting_.forms.numeric_moves) join_padded();
    if (const auto token = read_number(begin)) return *token;
    if (const auto token = setting_.forms.algebraic_moves ? read_descriptive(begin) : std::nullopt) return *token;
    if (const auto token = read_sign(begin)) return *token;

    if (setting_.forms.joined_squares && word_.plain().size() > 2 && is_transcript(word_.plain())) {
        if (!setting_.tagged && squares_end_ != 0 && at_line_start(text_, begin)) return finish();
        squares_end_ = word_.end();
        short_cuts_end_ = 0;
        return read_squares(begin);
    }
    return read_move(begin);
}

/// `32 - 28` and `1- 7` are one word.
void Lexer::join_padded() {
    while (!word_.overflows()) {
        const std::string_view plain = word_.plain();
        const bool lone_square =
            plain.size() <= 3 && text::is_digit(plain.back()) && plain.find_first_of("-x:.") == std::string_view::npos;
        const bool hanging = plain.size() >= 2 && is_separator(plain.back()) && text::is_digit(plain[plain.size() - 2]);
        if (!lone_square && !hanging) return;

        const std::size_t next = hanging ? skip_blanks(text_, word_.end()) : skip_blanks_in_line(text_, word_.end());
        if (next == text_.size()) return;
        word_.append(text_, next);
        const char first = byte_at(word_.plain(), plain.size());
        const char second = byte_at(word_.plain(), plain.size() + 1);
        const bool square = text::is_digit(first) || (text::is_lower(first) && text::is_digit(second));
        if (hanging ? !square : !is_separator(first)) return word_.shorten(plain.size());
    }
}

std::optional<Token> Lexer::read_result(std::size_t begin) {
    const std::string_view tag = setting_.result_tag;
    if (!tag.empty() && depth_ == 0 && text_.substr(begin).starts_with(tag) && is_last(begin + tag.size())) {
        closed_by_context_ = true;
        return close_with(begin, begin + tag.size(), tag);
    }
    if (!text::is_digit(word_.plain()[0])) return std::nullopt;

    // A result may be spread over three words, as in `1 - 0`.
    const std::size_t size = word_.plain().size();
    std::size_t longest = standard_result(word_.plain(), setting_.forms).empty() ? 0 : size;
    for (int more = 0; more < 2 && (longest == 0 || word_.plain() == "1/2" || more > 0); ++more) {
        const std::size_t next = skip_blanks_in_line(text_, word_.end());
        if (word_.plain().size() > 4 || next == text_.size() || text::is_line_end(text_[next])) break;
        word_.append(text_, next);
        if (!standard_result(word_.plain(), setting_.forms).empty()) longest = word_.plain().size();
    }
    word_.shorten(longest == 0 ? size : longest);
    if (longest == 0) return std::nullopt;
    return close_with(begin, word_.end(), standard_result(word_.plain(), setting_.forms));
}

std::optional<Token> Lexer::read_number(std::size_t begin) {
    const std::string_view plain = word_.plain();
    const std::size_t digits = leading(plain, "0123456789");
    const std::size_t dots = leading(plain.substr(digits), ".");
    if (digits == 0) return dots > 0 ? std::optional{make(Kind::filler, begin, word_.end_of(dots))} : std::nullopt;

    const std::string_view rest = plain.substr(digits + dots);
    const bool glued_move = setting_.forms.algebraic_moves && !rest.empty() && rest[0] != 'x' &&
                            text::is_letter(rest[0]) && looks_like_move(rest);
    const auto value = text::parse_count(plain.substr(0, digits));
    if (!value || (dots == 0 && (digits > 3 || (!rest.empty() && !glued_move)))) return std::nullopt;

    // Where a result is missing, only the numbers show that a game without tags begins.
    if (*value == 1 && dots == 1 && depth_ == 0 && at_line_start(text_, begin) &&
        (!setting_.tagged || (follows_blank_line(begin) && !has_set_up_)) && is_past_first_move()) {
        return finish();
    }
    std::size_t end = word_.end_of(digits + dots);
    if (dots == 0 && depth_ == 0 && byte_at(text_, end) == ')') ++end;
    Token token = make(Kind::number, begin, end);
    token.value = last_number_ = *value;
    token.dots = static_cast<std::uint8_t>(dots);
    return token;
}

/// A two-column log numbers its second half-move 1 as well.
bool Lexer::is_past_first_move() const {
    if (last_number_ > 1 && !setting_.tagged) return true;
    Lexer again{text_.substr(0, at_), start_, {.forms = setting_.forms, .tagged = true}};
    again.has_set_up_ = true;  // or it would ask the same question in its turn
    int moves = 0;
    for (int tokens = 0; tokens < 12; ++tokens) moves += again.next().kind == Kind::move ? 1 : 0;
    return moves >= 2;
}

std::optional<Token> Lexer::read_sign(std::size_t begin) {
    if (text::is_digit(word_.plain().back()) && text::is_digit(word_.plain().front())) return std::nullopt;
    if (en_passant_size(word_.plain()) == word_.plain().size()) return make(Kind::filler, begin, word_.end());
    std::string_view plain = word_.plain();
    if (plain.size() > 1 && plain.back() == '.') plain.remove_suffix(1);  // it ends a sentence
    // `N` marks a novelty, but in `N f3` it may be a knight that has come apart from its square.
    if (plain == "N" && text::is_lower(byte_at(text_, skip_blanks(text_, word_.end()))) && !is_last(word_.end()))
        return std::nullopt;
    const std::size_t marks = leading(plain, "!?");  // full-width ones
    const auto nag = marks > 0 ? strength_nag(plain) : evaluation_nag(plain);
    if (nag) {
        return make_nag(begin, word_.end_of(marks > 0 ? marks : plain.size()), *nag);
    }
    if (plain.starts_with("e.p.")) return make(Kind::filler, begin, word_.end_of(4));
    if (plain != "+" && plain != "++" && plain != "#") return std::nullopt;
    return make(Kind::check_sign, begin, word_.end_of(plain.size()), plain);
}

Token Lexer::read_squares(std::size_t begin) {
    word_.read(text_.substr(0, squares_end_), begin);
    word_.shorten(std::min<std::size_t>(2, word_.plain().size()));
    return make(Kind::move, begin, word_.end(), word_.plain());
}

Token Lexer::read_move(std::size_t begin) {
    if (word_.overflows()) {
        return make(Kind::move, begin, Word::skip(text_, word_.end()), word_.plain());
    }
    // The parentheses of `e8(Q)` open no variation.
    if (const std::size_t open = word_.end(); text::is_digit(word_.plain().back()) && byte_at(text_, open) == '(' &&
                                              text::is_letter(byte_at(text_, open + 1)) &&
                                              byte_at(text_, open + 2) == ')') {
        word_.append_bytes(text_, Word::skip(text_, open + 3));
    }

    // What is glued on behind becomes the next token.
    std::string_view plain = word_.plain();
    plain.remove_suffix(glued_evaluation_size(plain));
    if (const std::size_t mark = plain.find("e.p."); mark >= 2 && mark < plain.size()) plain = plain.substr(0, mark);
    if (const std::size_t mark = en_passant_size(plain); plain.size() >= mark + 3) plain.remove_suffix(mark);
    while (plain.size() > 1 && plain.back() == '.') plain.remove_suffix(1);

    return make(Kind::move, begin, word_.end_of(plain.size()), plain);
}

}  // namespace movetext::syntax
