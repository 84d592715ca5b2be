#pragma once

#include <string>
#include <string_view>

#include "query/language/expression.hpp"

namespace movetext::query {

/// The words, signs, quoted texts and parentheses of an expression, one at a time. Throws Mistake.
class Tokens {
public:
    explicit Tokens(std::string_view text) : text_{text} { advance(); }

    /// Empty at the end.
    std::string_view token() const { return span_.in(text_); }
    text::Span span() const { return span_; }
    void advance();
    /// Stands at the next token.
    Tokens ahead() const;
    /// Stands after the parenthesis that closes the one at hand, or at the end.
    Tokens past_parentheses() const;

    bool at_word(std::string_view word) const;
    bool at_quoted() const;
    bool at_bare_word() const;
    /// Passes the token if it is this word, in any letter case.
    bool take(std::string_view word);

    /// Passes the parenthesis that opens a list. Only inside a list does a comma end a word.
    void enter_list();
    void leave_list();

    [[noreturn]] void fail(std::string message) const { throw Mistake{span_, std::move(message)}; }

private:
    std::size_t quoted_end(std::size_t at, char quote) const;
    std::size_t word_end(std::size_t at) const;

    std::string_view text_;
    text::Span span_;
    int lists_ = 0;
};

}  // namespace movetext::query
