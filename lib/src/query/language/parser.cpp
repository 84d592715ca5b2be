// pattern := any (("then" | "next") any)*
// any     := all ("or" all)*
// all     := term ("and" term)*
// term    := "not" term | "(" any ")" | set | field | field operator value | (field | sum) ["not"] "in" "(" values ")"
//            | sum operator sum
// sum     := product (("+" | "-") product)*
// product := factor (("*" | "/") factor)*
// factor  := number | field | "(" sum ")" | "abs(" sum ")" | "count(" set ")"
// set     := men "@" region | men "@" function | function
#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "query/fields/squares.hpp"
#include "query/language/expression.hpp"
#include "query/language/moves.hpp"
#include "query/language/tokens.hpp"
#include "query/language/unknown_names.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

using Kind = Expression::Kind;
/// Not a number where a field has none.
using Quantity = std::function<double(const Subject&)>;

struct Constant {
    double number = 0;
    double operator()(const Subject& /*subject*/) const { return number; }
};

struct SetSize {
    Squares squares;
    double operator()(const Subject& subject) const { return squares(subject).count(); }
};

constexpr std::pair<std::string_view, Operator> operator_signs[] = {
    {"=", Operator::equal},     {"==", Operator::equal},   {"!=", Operator::unequal},
    {"<", Operator::less},      {"<=", Operator::at_most}, {">", Operator::greater},
    {">=", Operator::at_least}, {"~", Operator::matches},  {"!~", Operator::misses},
};

std::optional<Operator> operator_of(std::string_view sign) {
    const auto* const found = std::ranges::find(operator_signs, sign, [](const auto& entry) { return entry.first; });
    return found == std::end(operator_signs) ? std::nullopt : std::optional{found->second};
}

bool is_arithmetic(std::string_view sign) {
    return sign == "+" || sign == "-" || sign == "*" || sign == "/";
}

bool at_membership(const Tokens& tokens) {
    return tokens.at_word("in") || (tokens.at_word("not") && tokens.ahead().at_word("in"));
}

bool ends_term(const Tokens& tokens) {
    const std::string_view token = tokens.token();
    return token.empty() || token == ")" || token == "&&" || token == "||" || tokens.at_word("and") ||
           tokens.at_word("or") || tokens.at_word("then") || tokens.at_word("next");
}

double combine(double left, char sign, double right) {
    switch (sign) {
        case '+': return left + right;
        case '-': return left - right;
        case '*': return left * right;
        default: return right == 0 ? NAN : left / right;
    }
}

Expression negation_of(Expression inner) {
    Expression negation{.kind = Kind::negation};
    negation.operands.push_back(std::move(inner));
    return negation;
}

/// Throws Mistake.
class Parser : Tokens {
public:
    /// With a variant, it reads a pattern.
    Parser(std::string_view text, const games::Catalog& catalog, const games::Variant* variant)
        : Tokens{text}, catalog_{catalog}, variant_{variant} {
        if (text.size() > longest_expression) fail(fmt::format("this is longer than {} bytes", longest_expression));
    }

    std::vector<PatternPart> whole() {
        std::vector<PatternPart> parts;
        parts.push_back({any(0)});
        while (at_word("then") || at_word("next")) {
            if (variant_ == nullptr) fail("\"then\" and \"next\" are for --pattern; a value with spaces needs quotes");
            if (parts.size() == most_pattern_parts) fail(fmt::format("a pattern has at most {} parts", parts.size()));
            const bool at_once = at_word("next");
            advance();
            parts.push_back({any(0), at_once});
        }
        if (token() == ")") fail("this parenthesis closes nothing");
        if (!token().empty()) fail("expected \"and\" or \"or\"; a value with spaces needs quotes");
        return parts;
    }

private:
    void check_depth(int depth) const {
        if (depth > deepest_expression) fail(fmt::format("this is nested more than {} deep", deepest_expression));
    }

    Expression any(int depth) {
        Expression list{.kind = Kind::any};
        do list.operands.push_back(all(depth));
        while (take("or") || take("||"));
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Expression all(int depth) {
        Expression list{.kind = Kind::all};
        do list.operands.push_back(term(depth));
        while (take("and") || take("&&"));
        return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
    }

    Expression term(int depth) {
        check_depth(depth);
        if (take("not") || take("!")) return negation_of(term(depth + 1));
        if (token() != "(" || opens_sum()) return condition(depth);
        const text::Span opening = span();
        advance();
        Expression inner = any(depth + 1);
        if (token().empty()) throw Mistake{opening, "this parenthesis is never closed"};
        if (at_word("then") || at_word("next")) fail("\"then\" and \"next\" cannot stand inside parentheses");
        if (token() != ")") fail("expected \"and\", \"or\" or \")\"; a value with spaces needs quotes");
        advance();
        return inner;
    }

    bool opens_sum() const {
        const Tokens after = past_parentheses();
        return is_arithmetic(after.token()) || operator_of(after.token()) || at_membership(after);
    }

    /// Whether more than a name or a value begins here.
    bool at_sum() const {
        return token() == "(" || (at_bare_word() && (is_arithmetic(ahead().token()) || ahead().token() == "("));
    }

    bool at_set() const { return token().find('@') != std::string_view::npos || set_function(token()) != nullptr; }

    const SetFunction* set_function(std::string_view name) const {
        const auto found = std::ranges::find(set_functions(), name, &SetFunction::name);
        return found != set_functions().end() && ahead().token() == "(" ? &*found : nullptr;
    }

    Expression condition(int depth) {
        read_.clear();
        reads_board_ = false;
        if (at_bare_word() && at_set()) {
            Squares squares = set(depth);
            if (operator_of(token())) fail("a set cannot be compared; count( ) gives its size");
            Expression made = leaf(test_for_any(squares));
            if (variant_ != nullptr) made.is_possible = test_of_moves(squares, *variant_);
            return made;
        }
        if (at_sum() || (variant_ != nullptr && text::parse_number(token()))) return about_sum(sum(depth), depth);
        if (at_lone_move()) fail(fmt::format("a move cannot stand alone; write san = {}", move_word()));
        return about_field(field(), depth);
    }

    /// Whether a move such as e8=Q or C2=5 may begin here, which is three tokens with no space between them.
    bool at_move_with_sign() const {
        if (!at_bare_word() || token().find_first_of("0123456789") == std::string_view::npos) return false;
        const Tokens sign = ahead();
        return sign.token() == "=" && sign.ahead().at_bare_word() && sign.ahead().span().begin == span().end + 1;
    }

    std::string move_word() const {
        return at_move_with_sign() ? fmt::format("{}={}", token(), ahead().ahead().token()) : std::string{token()};
    }

    /// A move of any game counts, since a pattern need not say which it is for.
    bool at_lone_move() const {
        if (variant_ == nullptr || !at_bare_word() || !Field{token(), use()}.is_tag()) return false;
        if (!ends_term(at_move_with_sign() ? ahead().ahead().ahead() : ahead())) return false;
        return std::ranges::any_of(catalog_.variants(), [&](const games::Variant* game) {
            return game->fault.empty() && move_comparison(Field{"san", use()}, Operator::equal, move_word(), *game);
        });
    }

    Field field() {
        if (!at_bare_word() || !syntax::is_tag_name(token())) {
            fail(variant_ != nullptr
                     ? "expected a field, a tag, or a set such as N@d5"
                     : "expected a tag, or one of player, year, plies, result, ending, variant and valid");
        }
        name_span_ = span();
        read_.emplace_back(token(), use());
        advance();
        return read_.back();
    }

    Field::Use use() const { return variant_ != nullptr ? Field::Use::pattern : Field::Use::query; }

    Expression about_field(const Field& left, int depth) {
        if (at_membership(*this)) return membership([&] { return compared(left, Operator::equal); });
        const auto op = operator_of(token());
        if (!op) return alone(left);
        advance();
        const Field right{token(), use()};
        const bool names_fact = at_bare_word() && !right.is_tag() && *op < Operator::matches;
        if (at_sum() || (names_fact && left.is_numeric() && right.is_numeric()) ||
            (!left.is_tag() && left.is_numeric() && right.type() == Type::number))
            return between_sums(quantity_of(left), *op, depth);
        if (names_fact && left.is_of_move() && right.is_of_move() && left.type() == right.type())
            return leaf(between_fields(left, *op, field()));
        return compared(left, *op);
    }

    /// A field of the move that stands alone asks whether it has a value.
    Expression alone(const Field& field) {
        if (field.type() == Type::boolean) return leaf(*make_comparison(field, Operator::equal, {"true"}, catalog_));
        if (field.is_of_move() && !field.is_numeric() && ends_term(*this))
            return leaf([field](const Subject& subject) { return !field.text(subject).value_or("").empty(); });
        if (field.is_tag() && ends_term(*this)) {
            const bool misplaced = Field{field.name(), Field::Use::pattern}.is_of_move();
            const std::string hint = misplaced ? "; it is a field of a move, for --pattern"
                                               : did_you_mean(field.name(), fact_names(variant_ != nullptr));
            if (!hint.empty()) throw Mistake{name_span_, "no field has this name here" + hint};
        }
        fail(fmt::format("expected one of = != < <= > >= ~ !~ after {}", field.name()));
    }

    Expression compared(const Field& field, Operator op) {
        if (!at_quoted() && !at_bare_word()) fail("expected a value");
        const Operand operand{std::string{at_quoted() ? token().substr(1, token().size() - 2) : token()}, at_quoted()};
        const bool names_value =
            field.is_of_move() && (op == Operator::equal || op == Operator::unequal) && !operand.text.empty();
        if (names_value && (field.name() == "from" || field.name() == "to")) require_square(operand.text);
        const bool names_move = names_value && (field.name() == "san" || field.name() == "uci");
        const bool has_sign = names_move && at_move_with_sign();
        auto made = names_move ? move_comparison(field, op, has_sign ? move_word() : operand.text, *variant_)
                               : make_comparison(field, op, operand, catalog_);
        if (made && names_value && field.type() == Type::letter) require_man(operand.text[0]);
        if (!made) fail(std::move(made.error()));
        for (int tokens = has_sign ? 3 : 1; tokens > 0; --tokens) advance();
        Expression comparison = leaf(std::move(*made));
        comparison.of_either_player = field.is_player() && op != Operator::unequal && op != Operator::misses;
        if (compares_tags(field, op, operand)) comparison.also_reads.emplace_back(operand.text);
        return comparison;
    }

    void require_square(const std::string& name) const {
        const auto start = variant_->start();
        const games::Layout& layout = start->layout();
        for (games::Cell cell = 0; cell < layout.files * layout.ranks; ++cell) {
            if (layout.name(cell) == name) return;
        }
        fail(fmt::format("the board has no square \"{}\"", name));
    }

    void require_man(char letter) const {
        const auto start = variant_->start();
        if (std::ranges::count(start->layout().pieces, letter, &games::PieceKind::letter) == 0)
            fail(fmt::format("no man has the letter {}", letter));
    }

    template <class ReadMember>
    Expression membership(ReadMember member) {
        const bool negated = take("not");
        advance();
        enter_list();
        Expression list{.kind = Kind::any};
        do list.operands.push_back(member());
        while (take(","));
        leave_list();
        return negated ? negation_of(std::move(list)) : std::move(list);
    }

    Expression about_sum(const Quantity& left, int depth) {
        if (at_membership(*this)) return membership([&] { return between_sums(left, Operator::equal, depth); });
        const auto op = operator_of(token());
        if (!op) fail("expected one of = != < <= > >= after a number");
        advance();
        return between_sums(left, *op, depth);
    }

    Expression between_sums(Quantity left, Operator op, int depth) {
        if (op >= Operator::matches) fail("~ and !~ are for text, and this is a number");
        Quantity right = sum(depth);
        const auto* const size = left.target<SetSize>();
        if (const auto* const limit = right.target<Constant>(); size != nullptr && limit != nullptr)
            return about_size(size->squares, op, limit->number);
        return leaf([left = std::move(left), op, right = std::move(right)](const Subject& subject) {
            return compare_numbers(left(subject), op, right(subject));
        });
    }

    Expression about_size(const Squares& squares, Operator op, double limit) const {
        constexpr int most_men = 144;
        std::bitset<most_men + 1> holds;
        for (int men = 0; men <= most_men; ++men) holds[men] = compare_numbers(men, op, limit);
        int least = 0;
        while (least < most_men && !holds[least]) ++least;
        Expression made = leaf([squares, holds](const Subject& subject) { return holds[squares(subject).count()]; });
        if (least > 0) made.is_possible = test_of_moves(squares, *variant_, least);
        return made;
    }

    /// The operands are kept in a list, so that a long chain is no deep one.
    template <class ReadOperand>
    Quantity chain(std::string_view one_sign, std::string_view other_sign, ReadOperand operand) {
        Quantity first = operand();
        std::vector<std::pair<char, Quantity>> rest;
        while (token() == one_sign || token() == other_sign) {
            const char sign = token()[0];
            advance();
            rest.emplace_back(sign, operand());
        }
        if (rest.empty()) return first;
        return [first = std::move(first), rest = std::move(rest)](const Subject& subject) {
            double value = first(subject);
            for (const auto& [sign, next] : rest) value = combine(value, sign, next(subject));
            return value;
        };
    }

    Quantity sum(int depth) {
        return chain("+", "-", [&] { return chain("*", "/", [&] { return factor(depth); }); });
    }

    Quantity factor(int depth) {
        check_depth(depth);
        if (const auto number = text::parse_number(token())) {
            advance();
            return Constant{*number};
        }
        if (token() != "(" && !at_bare_word()) fail("expected a number");
        if (token() != "(" && at_set()) fail("a set is no number; count( ) gives its size");
        if (token() != "(" && ahead().token() != "(") return quantity_of(field());
        const bool counts = take("count");
        const bool absolute = !counts && take("abs");
        if (token() != "(") fail_at_function();
        enter_list();
        Quantity inner = counts ? SetSize{set(depth + 1)} : sum(depth + 1);
        leave_list();
        if (!absolute) return inner;
        return [inner = std::move(inner)](const Subject& subject) { return std::abs(inner(subject)); };
    }

    [[noreturn]] void fail_at_function() const {
        std::vector<std::string_view> names{"abs", "count"};
        for (const SetFunction& function : set_functions()) names.push_back(function.name);
        fail("no function has this name" + did_you_mean(token(), names));
    }

    Quantity quantity_of(const Field& field) const {
        const bool may_be_number =
            field.is_numeric() || field.is_tag() || field.name() == "from" || field.name() == "to";
        if (!may_be_number) throw Mistake{name_span_, field.name() + " is no number"};
        return [field](const Subject& subject) { return field.number(subject); };
    }

    Squares set(int depth) {
        check_depth(depth);
        if (variant_ == nullptr) fail("sets of squares are for --pattern");
        reads_board_ = true;
        const std::size_t at = token().find('@');
        if (at == std::string_view::npos) return call(token(), depth);
        const text::Span whole = span();
        const std::string_view region = token().substr(at + 1);
        auto men = squares_of_men(*variant_, token().substr(0, at));
        if (!men) throw Mistake{{whole.begin, whole.begin + at}, std::move(men.error())};
        if (ahead().token() == "(") return intersection(std::move(*men), call(region, depth));
        auto squares = squares_of_region(*variant_, region);
        if (!squares) throw Mistake{{whole.begin + at + 1, whole.end}, std::move(squares.error())};
        advance();
        return region == "*" ? std::move(*men) : intersection(std::move(*men), std::move(*squares));
    }

    Squares call(std::string_view name, int depth) {
        const SetFunction* function = set_function(name);
        if (function == nullptr && ahead().token() == "(") fail_at_function();
        if (function == nullptr) fail("expected a set, such as N@d5 or any@e4");
        if (function->needs_attacks && !variant_->has_attacks)
            fail(fmt::format("{} has no meaning in {}, where men do not attack squares", name, variant_->name));
        advance();
        enter_list();
        Squares first = set(depth + 1);
        if (function->arguments == 2 && !take(",")) fail(fmt::format("expected \",\": {} takes two sets", name));
        Squares second = function->arguments == 2 ? set(depth + 1) : nullptr;
        leave_list();
        return [function, first = std::move(first), second = std::move(second)](const Subject& subject) {
            return function->apply(subject, first(subject), second ? second(subject) : games::CellSet{});
        };
    }

    Expression leaf(Comparison comparison) const {
        Expression made{.kind = Kind::comparison, .reads = read_, .comparison = std::move(comparison)};
        made.needs = reads_board_ ? Needs::move : Needs::tags;
        for (const Field& field : read_) made.needs = std::max(made.needs, field.needs());
        return made;
    }

    const games::Catalog& catalog_;
    const games::Variant* variant_;
    // Of the condition at hand:
    std::vector<Field> read_;
    bool reads_board_ = false;
    text::Span name_span_;  ///< of its last field
};

}  // namespace

tl::expected<Expression, Mistake> parse_expression(std::string_view text, const games::Catalog& catalog) {
    try {
        return std::move(Parser{text, catalog, nullptr}.whole().front().condition);
    } catch (const Mistake& mistake) {
        return tl::unexpected{mistake};
    }
}

tl::expected<std::vector<PatternPart>, Mistake> parse_pattern(std::string_view text, const games::Catalog& catalog,
                                                              const games::Variant& variant) {
    try {
        return Parser{text, catalog, &variant}.whole();
    } catch (const Mistake& mistake) {
        return tl::unexpected{mistake};
    }
}

}  // namespace movetext::query
