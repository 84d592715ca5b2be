#include "query/language/tokens.hpp"

#include "text/strings.hpp"

namespace movetext::query {
namespace {

bool is_sign(char byte) {
    return std::string_view{"=!<>~&|"}.find(byte) != std::string_view::npos;
}

bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

bool is_in_word(char byte) {
    return !text::is_space(byte) && !is_sign(byte) && byte != '"' && byte != '(' && byte != ')';
}

}  // namespace

void Tokens::advance() {
    std::size_t at = span_.end;
    while (at < text_.size() && text::is_space(text_[at])) ++at;
    span_ = {at, at};
    if (at == text_.size()) return;
    if (const char first = text_[at]; is_quote(first)) {
        at = quoted_end(at + 1, first);
    } else if (is_sign(first)) {
        while (at < text_.size() && is_sign(text_[at])) ++at;
    } else {
        at = std::max(word_end(at), at + 1);
    }
    span_.end = at;
}

std::size_t Tokens::quoted_end(std::size_t at, char quote) const {
    for (; at < text_.size(); at += text_[at] == '\\' ? 2 : 1) {
        if (text_[at] == quote) return at + 1;
    }
    fail("this quote is never closed");
}

/// A list of men or squares, as in `K@[g1, h1]`, may hold commas, and a space after each.
std::size_t Tokens::word_end(std::size_t at) const {
    const std::size_t begin = at;
    bool in_brackets = false;
    for (; at < text_.size(); ++at) {
        const char byte = text_[at];
        if (in_brackets && byte == ' ' && text_[at - 1] == ',') continue;
        if (!is_in_word(byte) || (byte == ',' && lists_ > 0 && !in_brackets)) break;
        if (byte == '[' || byte == ']') in_brackets = byte == '[' && (at == begin ? lists_ > 0 : text_[at - 1] == '@');
    }
    return at;
}

Tokens Tokens::ahead() const {
    Tokens next = *this;
    next.advance();
    return next;
}

Tokens Tokens::past_parentheses() const {
    Tokens rest = *this;
    int depth = 0;
    do {
        depth += rest.token() == "(" ? 1 : rest.token() == ")" ? -1 : 0;
        rest.advance();
    } while (depth > 0 && !rest.token().empty());
    return rest;
}

bool Tokens::at_word(std::string_view word) const {
    return text::equal_ignoring_case(token(), word);
}

bool Tokens::at_quoted() const {
    return !token().empty() && is_quote(token()[0]);
}

bool Tokens::at_bare_word() const {
    return !token().empty() && !at_quoted() && is_in_word(token()[0]) && (lists_ == 0 || token() != ",") &&
           !at_word("and") && !at_word("or") && !at_word("not");
}

bool Tokens::take(std::string_view word) {
    if (!at_word(word)) return false;
    advance();
    return true;
}

void Tokens::enter_list() {
    if (token() != "(") fail("expected \"(\"");
    ++lists_;
    advance();
}

void Tokens::leave_list() {
    if (token() != ")") fail("expected \")\"");
    --lists_;
    advance();
}

}  // namespace movetext::query
