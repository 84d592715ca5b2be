#include "query/comparison.hpp"

#include <re2/re2.h>

#include <charconv>
#include <memory>

#include "games/catalog.hpp"
#include "query/dates.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

using ValueTest = std::function<bool(const std::string&)>;
using MadeTest = tl::expected<ValueTest, std::string>;

MadeTest unsuitable(std::string why) {
    return tl::unexpected{std::move(why)};
}

bool is_ordering(Operator op) {
    return op >= Operator::less && op <= Operator::at_least;
}

std::optional<double> parse_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    if (word.empty() || !text::is_digit(word.back())) return std::nullopt;
    double number = 0;
    const char* const end = word.data() + word.size();
    const auto read = std::from_chars(word.data(), end, number, std::chars_format::fixed);
    return read.ec == std::errc{} && read.ptr == end ? std::optional{number} : std::nullopt;
}

template <class Value>
bool compare(const Value& left, Operator op, const Value& right) {
    switch (op) {
        case Operator::equal: return left == right;
        case Operator::less: return left < right;
        case Operator::at_most: return left <= right;
        case Operator::greater: return left > right;
        case Operator::at_least: return left >= right;
        default: return left != right;
    }
}

/// It holds only if it does whichever day `date` stands for.
bool compare_dates(Period date, Operator op, Period wanted) {
    switch (op) {
        case Operator::equal: return date.first >= wanted.first && date.last <= wanted.last;
        case Operator::less: return date.last < wanted.first;
        case Operator::at_most: return date.last <= wanted.last;
        case Operator::greater: return date.first > wanted.last;
        case Operator::at_least: return date.first >= wanted.first;
        default: return date.last < wanted.first || date.first > wanted.last;
    }
}

bool compare_texts(const std::string& value, Operator op, const std::string& wanted) {
    return !(is_ordering(op) && is_unknown(value)) && compare(value, op, wanted);
}

std::string unescaped(std::string_view written) {
    std::string plain;
    for (std::size_t at = 0; at < written.size(); ++at) {
        const std::string_view pair = written.substr(at, 2);
        if (pair == "\\\"" || pair == "\\'" || pair == "\\\\") ++at;
        plain += written[at];
    }
    return plain;
}

MadeTest pattern_test(Operator op, const std::string& pattern) {
    RE2::Options options{RE2::Quiet};
    options.set_case_sensitive(false);
    const auto regex = std::make_shared<const RE2>(pattern, options);
    if (!regex->ok()) return unsuitable("this is no regular expression: " + regex->error());
    return [=](const std::string& value) { return RE2::PartialMatch(value, *regex) == (op == Operator::matches); };
}

MadeTest date_test(Operator op, const std::string& wanted) {
    if (const auto period = Period::parse(wanted)) {
        return [op, period = *period](const std::string& value) {
            const auto date = Period::parse(value);
            return date && compare_dates(*date, op, period);
        };
    }
    if (is_ordering(op)) return unsuitable("expected a date, such as 2020, 2020.06 or 2020.06.15");
    return [=](const std::string& value) { return compare(value, op, wanted); };
}

ValueTest number_test(Operator op, double wanted) {
    return [=](const std::string& value) {
        const auto number = parse_number(value);
        return number ? compare(*number, op, wanted) : op == Operator::unequal && !is_unknown(value);
    };
}

MadeTest value_test(const Field& field, Operator op, const Operand& operand) {
    if (op == Operator::matches || op == Operator::misses) return pattern_test(op, operand.text);
    std::string wanted = unescaped(operand.text);
    if (field.type() == Type::date) return date_test(op, wanted);

    // Quotes keep round "1.10" apart from round "1.1".
    const bool counts = field.type() == Type::integer;
    const auto number = parse_number(wanted);
    if (number && (counts || !operand.quoted || is_ordering(op))) return number_test(op, *number);
    if (counts) return unsuitable(field.name() + " is a number");

    if (field.type() == Type::variant) {
        return [op, name = games::comparable_name(wanted)](const std::string& value) {
            return compare(games::comparable_name(value), op, name);
        };
    }
    if (field.type() == Type::result) {
        wanted = syntax::result_of_tag(wanted, games::TextForms{});
        if (std::any_of(wanted.begin(), wanted.end(), text::is_letter))
            return unsuitable("a result is written 1-0, 0-1, 1/2-1/2 or *");
    }
    if (field.type() == Type::boolean && (is_ordering(op) || (wanted != "true" && wanted != "false")))
        return unsuitable(field.name() + " is true or false");
    return [=](const std::string& value) { return compare_texts(value, op, wanted); };
}

/// A bare word is a value, unless it is a side's tag or a date's, as in `WhiteElo > BlackElo`.
bool names_tag(const Operand& operand) {
    const std::string_view word = operand.text;
    const auto of_side = [&](std::string_view side) {
        return word.starts_with(side) && (word.size() == side.size() || text::is_upper(word[side.size()]));
    };
    return !operand.quoted && (of_side("White") || of_side("Black") || of_side("Red") || word.ends_with("Date"));
}

Comparison between_tags(const Field& left, Operator op, const Field& right) {
    return [=, dates = left.type() == Type::date](const Subject& subject) {
        const std::string one = left.text(subject).value_or("");
        const std::string other = right.text(subject).value_or("");
        if (is_unknown(one) || is_unknown(other)) return false;
        if (dates) {
            const auto first = Period::parse(one);
            const auto second = Period::parse(other);
            return first && second && compare_dates(*first, op, *second);
        }
        const auto first = parse_number(one);
        const auto second = parse_number(other);
        if (first && second) return compare(*first, op, *second);
        return !(is_ordering(op) && (first || second)) && compare(one, op, other);
    };
}

/// `player = X` asks for either side, and so `player != X` for neither.
Comparison on_players(const Field& field, Operator op, ValueTest test) {
    const bool neither = op == Operator::unequal || op == Operator::misses;
    return [=, test = std::move(test)](const Subject& subject) {
        bool named = false;
        for (const games::Side side : {games::Side::white, games::Side::black}) {
            const auto name = field.text({.game = subject.game, .side = side});
            if (name && test(*name) != neither) return !neither;
            named |= name.has_value();
        }
        return neither && named;
    };
}

}  // namespace

tl::expected<Comparison, std::string> make_comparison(const Field& field, Operator op, const Operand& operand) {
    if (field.is_tag() && op < Operator::matches && names_tag(operand))
        return between_tags(field, op, Field{operand.text});
    MadeTest test = value_test(field, op, operand);
    if (!test) return tl::unexpected{std::move(test.error())};
    if (field.is_player()) return on_players(field, op, std::move(*test));
    return [field, test = std::move(*test)](const Subject& subject) {
        const auto value = field.text(subject);
        return value && test(*value);
    };
}

}  // namespace movetext::query
