// any := all ("or" all)*    all := term ("and" term)*    term := "not" term | "(" any ")" | name operator value
#include <fmt/core.h>

#include <algorithm>

#include "query/expression.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

constexpr std::pair<std::string_view, Operator> operator_signs[] = {
    {"=", Operator::equal},     {"==", Operator::equal},   {"!=", Operator::unequal},
    {"<", Operator::less},      {"<=", Operator::at_most}, {">", Operator::greater},
    {">=", Operator::at_least}, {"~", Operator::matches},  {"!~", Operator::misses},
};

bool is_sign(char byte) {
    return std::string_view{"=!<>~&|"}.find(byte) != std::string_view::npos;
}

bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

bool is_in_word(char byte) {
    return !text::is_space(byte) && !is_sign(byte) && byte != '"' && byte != '(' && byte != ')';
}

/// Throws Mistake.
class Parser {
public:
    Parser(std::string_view text, const games::Catalog& catalog) : text_{text}, catalog_{catalog} { advance(); }

    Expression whole() {
        Expression expression = any(0);
        if (token() == ")") fail("this parenthesis closes nothing");
        if (!token().empty()) fail("expected \"and\" or \"or\"; a value with spaces needs quotes");
        return expression;
    }

private:
    std::string_view token() const { return span_.in(text_); }
    [[noreturn]] void fail(std::string message) const { throw Mistake{span_, std::move(message)}; }

    void advance() {
        std::size_t at = span_.end;
        const auto pass = [&](auto belongs) {
            while (at < text_.size() && belongs(text_[at])) ++at;
        };
        pass(text::is_space);
        span_ = {at, at};
        if (at == text_.size()) return;
        if (const char first = text_[at++]; is_quote(first)) {
            at = quoted_end(at, first);
        } else if (is_sign(first)) {
            pass(is_sign);
        } else if (is_in_word(first)) {
            pass(is_in_word);
        }
        span_.end = at;
    }

    std::size_t quoted_end(std::size_t at, char quote) const {
        for (; at < text_.size(); at += text_[at] == '\\' ? 2 : 1) {
            if (text_[at] == quote) return at + 1;
        }
        fail("this quote is never closed");
    }

    bool at_word(std::string_view word) const { return text::equal_ignoring_case(token(), word); }
    bool at_keyword() const { return at_word("and") || at_word("or") || at_word("not"); }

    bool take(std::string_view word, std::string_view sign) {
        if (!at_word(word) && token() != sign) return false;
        advance();
        return true;
    }

    Expression any(int depth) {
        Expression list{.kind = Expression::Kind::any};
        do list.operands.push_back(all(depth));
        while (take("or", "||"));
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Expression all(int depth) {
        Expression list{.kind = Expression::Kind::all};
        do list.operands.push_back(term(depth));
        while (take("and", "&&"));
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Expression term(int depth) {
        if (depth > deepest_expression) fail(fmt::format("this is nested more than {} deep", deepest_expression));
        if (take("not", "!")) {
            Expression negation{.kind = Expression::Kind::negation};
            negation.operands.push_back(term(depth + 1));
            return negation;
        }
        if (token() != "(") return comparison();
        const text::Span opening = span_;
        advance();
        Expression inner = any(depth + 1);
        if (token().empty()) throw Mistake{opening, "this parenthesis is never closed"};
        if (token() != ")") fail("expected \"and\", \"or\" or \")\"; a value with spaces needs quotes");
        advance();
        return inner;
    }

    Expression comparison() {
        if (at_keyword() || !syntax::is_tag_name(token()))
            fail("expected a tag, or one of player, year, plies, result, ending, variant and valid");
        const Field field{token()};
        advance();
        const auto* const sign = std::find_if(std::begin(operator_signs), std::end(operator_signs),
                                              [&](const auto& entry) { return entry.first == token(); });
        if (sign == std::end(operator_signs)) {
            if (field.type() == Type::boolean) return compared(field, Operator::equal, {"true"});
            fail(fmt::format("expected one of = != < <= > >= ~ !~ after {}", field.name()));
        }
        advance();
        Expression made = compared(field, sign->second, operand());
        advance();
        return made;
    }

    Operand operand() const {
        const std::string_view word = token();
        if (!word.empty() && is_quote(word[0])) return {std::string{word.substr(1, word.size() - 2)}, true};
        if (word.empty() || !is_in_word(word[0]) || at_keyword()) fail("expected a value");
        return {std::string{word}};
    }

    Expression compared(const Field& field, Operator op, const Operand& value) const {
        auto made = make_comparison(field, op, value, catalog_);
        if (!made) fail(std::move(made.error()));
        return {.kind = Expression::Kind::comparison, .field = field, .comparison = std::move(*made)};
    }

    std::string_view text_;
    const games::Catalog& catalog_;
    text::Span span_;  ///< of the token at hand; empty at the end
};

}  // namespace

tl::expected<Expression, Mistake> parse_expression(std::string_view text, const games::Catalog& catalog) {
    try {
        return Parser{text, catalog}.whole();
    } catch (const Mistake& mistake) {
        return tl::unexpected{mistake};
    }
}

}  // namespace movetext::query
