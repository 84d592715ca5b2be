#include "query/language/comparison.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "games/ending_names.hpp"
#include "query/fields/phase.hpp"
#include "query/fields/speed.hpp"
#include "query/language/dates.hpp"
#include "query/language/unknown_names.hpp"
#include "query/people/names.hpp"
#include "record/time_control.hpp"
#include "syntax/results.hpp"
#include "text/calendar.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {
namespace {

using text::parse_number;
using ValueTest = std::function<bool(const std::string&)>;
using MadeTest = tl::expected<ValueTest, std::string>;

MadeTest unsuitable(std::string why) {
    return tl::unexpected{std::move(why)};
}

bool is_ordering(Operator op) {
    return op >= Operator::less && op <= Operator::at_least;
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
    return !(is_ordering(op) && record::is_unknown(value)) && compare(value, op, wanted);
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

/// No-break spaces become plain too. Folding all of a pattern would turn `\D` into `\d`.
std::string without_accents(std::string_view words) {
    std::string plain;
    while (!words.empty()) {
        const std::string_view character = words.substr(0, text::first_character(words).size);
        const std::string simple = character.size() == 1 ? "" : folded(character);
        const bool is_letters =
            !simple.empty() && (!text::is_ascii(simple) || std::all_of(simple.begin(), simple.end(), text::is_letter));
        const bool is_space = simple == " " && text::trim_spaces(character).empty();
        if (character.size() == 1 || !simple.empty()) plain += is_letters || is_space ? simple : character;
        words.remove_prefix(character.size());
    }
    return plain;
}

/// It matches with or without the accents, on either side.
MadeTest pattern_test(Operator op, const std::string& pattern) {
    RE2::Options options{RE2::Quiet};
    options.set_case_sensitive(false);
    const auto exact = std::make_shared<const RE2>(pattern, options);
    if (!exact->ok()) return unsuitable("this is no regular expression: " + exact->error());
    // Without its accents, a class such as [À-ÿ] would be another class.
    const bool foldable = !text::is_ascii(pattern) && pattern.find('[') == std::string::npos;
    const auto plain = foldable ? std::make_shared<const RE2>(without_accents(pattern), options) : exact;
    // Most searches are for a plain name, which is found several times sooner without the regular expression.
    const bool is_word = !pattern.empty() && std::ranges::all_of(pattern, text::is_letter);
    return [=, word = text::lower_case(pattern)](const std::string& value) {
        if (is_word && text::is_ascii(value)) {
            const auto same = [](char written, char wanted) { return text::to_lower(written) == wanted; };
            return (std::search(value.begin(), value.end(), word.begin(), word.end(), same) != value.end()) ==
                   (op == Operator::matches);
        }
        const bool found =
            RE2::PartialMatch(value, *exact) || ((plain != exact || !text::is_ascii(value)) && plain->ok() &&
                                                 RE2::PartialMatch(without_accents(value), *plain));
        return found == (op == Operator::matches);
    };
}

bool holds_fen(const Field& field) {
    return field.name() == "final_fen" || field.name() == "fen_before" ||
           text::equal_ignoring_case(field.name(), "FEN");
}

bool holds_moves(const Field& field) {
    return !field.is_tag() && (field.name() == "san" || field.name() == "moves");
}

/// In moves and positions, letter case tells a bishop from a pawn and White from Black.
MadeTest notation_test(const Field& field, Operator op, std::string pattern) {
    if (holds_moves(field)) {
        RE2::GlobalReplace(&pattern, R"((^|[^0-9[]|\\b)0-0-0)", R"(\1O-O-O)");
        RE2::GlobalReplace(&pattern, R"((^|[^0-9[]|\\b)0-0)", R"(\1O-O)");
    }
    const auto exact = std::make_shared<const RE2>(pattern, RE2::Quiet);
    if (!exact->ok()) return unsuitable("this is no regular expression: " + exact->error());
    return [=](const std::string& value) { return RE2::PartialMatch(value, *exact) == (op == Operator::matches); };
}

/// The fields that the FEN leaves off its end match anything.
MadeTest fen_test(Operator op, const std::string& wanted, const games::Catalog& catalog) {
    constexpr std::size_t othello_squares = 64;
    if (is_ordering(op) || (wanted.find_first_of("/:") == std::string::npos && wanted.size() < othello_squares))
        return unsuitable("expected = or != and a FEN; ~ finds a part of one");
    // Programs differ on when to write an en passant square.
    const auto position = catalog.chess().start();
    const std::string own = position->set_up(wanted) ? position->fen() : wanted;
    return [=, count = text::words(wanted).size()](const std::string& value) {
        const auto opening = [&](std::string_view fen) {
            auto fields = text::words(fen);
            fields.resize(count);
            return fields;
        };
        const auto found = opening(value);
        return (found == opening(wanted) || found == opening(own)) == (op == Operator::equal);
    };
}

/// For a field whose values are a few names in an order.
MadeTest rank_test(const Field& field, std::span<const std::string_view> names, Operator op,
                   const std::string& wanted) {
    const auto place = std::ranges::find(names, text::lower_case(wanted));
    if (place == names.end())
        return unsuitable(field.name() + " is " + text::list_in_words({names.begin(), names.end()}, "or"));
    return [=](const std::string& value) { return compare(std::ranges::find(names, value), op, place); };
}

MadeTest key_test(Operator op, const std::string& written) {
    const std::string wanted = text::lower_case(written.starts_with("0x") ? written.substr(2) : written);
    if (!is_ordering(op) && (wanted.size() != 16 || wanted.find_first_not_of("0123456789abcdef") != std::string::npos))
        return unsuitable("a key has 16 hex digits");
    return [=](const std::string& value) { return compare(value, op, wanted); };
}

MadeTest date_test(Operator op, const std::string& wanted, bool quoted) {
    if (const auto period = Period::parse(wanted)) {
        const auto fields = text::date_fields(wanted);
        const bool names_day = fields && text::parse_count(fields->parts[0]) > 0 &&
                               text::parse_count(fields->parts[1]) > 0 && fields->parts[2].size() == 4;
        if (names_day && period->first != period->last)
            return unsuitable("this may be either of two days; write the year first, as in 2020.06.15");
        return [op, period = *period](const std::string& value) {
            const auto date = Period::parse(value);
            return date && compare_dates(*date, op, period);
        };
    }
    if (is_ordering(op) || !(quoted || wanted.find('?') != std::string::npos))
        return unsuitable("expected a date, such as 2020, 2020.06 or 2020.06.15");
    return [=](const std::string& value) { return compare(value, op, wanted); };
}

ValueTest number_test(Operator op, double wanted) {
    return [=](const std::string& value) {
        const auto number = parse_number(value);
        return number ? compare(*number, op, wanted) : op == Operator::unequal && !record::is_unknown(value);
    };
}

/// `= 4` asks for one of the numbers, and so `!= 4` for none.
ValueTest member_test(Operator op, double wanted) {
    const bool none = op == Operator::unequal;
    return [=](const std::string& value) {
        return std::ranges::any_of(text::words(value), [&](std::string_view word) {
                   return compare(parse_number(word).value_or(0), none ? Operator::equal : op, wanted);
               }) != none;
    };
}

/// `2.10` is the tenth part of round 2.
std::optional<std::vector<int>> round_parts(std::string_view round) {
    std::vector<int> parts;
    for (const std::string_view part : text::split(round, '.')) {
        const auto number = text::parse_count(part);
        if (!number) break;
        parts.push_back(*number);
    }
    return parts.empty() ? std::nullopt : std::optional{parts};
}

ValueTest round_test(Operator op, const std::vector<int>& wanted) {
    return [=](const std::string& value) {
        auto parts = round_parts(value);
        if (!parts) return op == Operator::unequal && !record::is_unknown(value);
        parts->resize(std::min(parts->size(), wanted.size()));
        return compare(*parts, op, wanted);
    };
}

ValueTest base_time_test(Operator op, double wanted) {
    return [=](const std::string& value) {
        const auto control = record::TimeControl::parse(value);
        return control ? compare(control->base, op, wanted) : op == Operator::unequal && !record::is_unknown(value);
    };
}

/// `1-0` and `2-0` both ask who won; any other score asks for itself.
MadeTest result_test(const Field& field, Operator op, const std::string& written) {
    const std::string wanted = syntax::result_of_tag(written, games::pdn_forms);
    if (!field.is_tag() && !syntax::outcome_of(wanted) && !syntax::points_of(wanted))
        return unsuitable("a result is written 1-0, 0-1, 1/2-1/2 or *");
    const auto outcome = syntax::closes_everywhere(wanted, games::pdn_forms) && !is_ordering(op)
                             ? syntax::outcome_of(wanted)
                             : std::nullopt;
    return [=](const std::string& value) {
        const std::string result = syntax::result_of_tag(value, games::pdn_forms);
        return outcome ? (syntax::outcome_of(result) == outcome) == (op == Operator::equal)
                       : compare_texts(result, op, wanted);
    };
}

MadeTest variant_test(Operator op, const std::string& wanted, const games::Catalog& catalog) {
    const games::Variant* variant = catalog.find(wanted);
    if (variant == nullptr && !is_ordering(op)) {
        std::vector<std::string_view> names;
        for (const games::Variant* known : catalog.variants()) names.emplace_back(known->name);
        return unsuitable("no game has this name (--list-variants shows them)" + did_you_mean(wanted, names));
    }
    return [op, name = games::comparable_name(variant != nullptr ? variant->name : wanted)](const std::string& value) {
        return compare(games::comparable_name(value), op, name);
    };
}

MadeTest value_test(const Field& field, Operator op, const Operand& operand, const games::Catalog& catalog) {
    if (op == Operator::matches || op == Operator::misses) {
        const bool is_notation = holds_moves(field) || holds_fen(field) || field.type() == Type::board;
        return is_notation ? notation_test(field, op, operand.text) : pattern_test(op, operand.text);
    }
    const std::string wanted = unescaped(operand.text);
    if (holds_fen(field) && !wanted.empty()) return fen_test(op, wanted, catalog);
    if (field.name() == "speed") return rank_test(field, speed_names, op, wanted);
    if (field.name() == "phase" && !field.is_tag()) return rank_test(field, phase_names, op, wanted);
    // Quotes ask for the very text, so that "180" is not 180+2.
    const bool by_value = !operand.quoted || is_ordering(op);
    const auto number = parse_number(wanted);
    switch (field.type()) {
        case Type::date: return date_test(op, wanted, operand.quoted);
        case Type::result: return result_test(field, op, wanted);
        case Type::variant: return variant_test(op, wanted, catalog);
        case Type::name: return key_test(op, wanted);
        case Type::board: return [=](const std::string& value) { return compare(value, op, wanted); };
        case Type::numbers: return number ? member_test(op, *number) : unsuitable(field.name() + " is a number");
        case Type::side:
            if (wanted != "white" && wanted != "black") return unsuitable(field.name() + " is white or black");
            break;
        case Type::letter:
            if (wanted.size() > 1 || (!wanted.empty() && !text::is_upper(wanted[0])))
                return unsuitable(field.name() + " is one upper-case letter, for either side");
            break;
        case Type::real:
        case Type::integer: return number ? number_test(op, *number) : unsuitable(field.name() + " is a number");
        case Type::number:
            if (!number && is_ordering(op)) return unsuitable(field.name() + " is a number");
            break;
        case Type::round:
            if (const auto parts = round_parts(wanted);
                parts && by_value && wanted.find_first_not_of("0123456789.") == std::string::npos)
                return round_test(op, *parts);
            break;
        case Type::time_control:
            if (const auto control = record::TimeControl::parse(wanted);
                control && (is_ordering(op) || (by_value && number)))
                return base_time_test(op, control->base);
            if (is_ordering(op)) return unsuitable("a time control is compared by its seconds, such as 180");
            break;
        case Type::boolean:
            if (is_ordering(op) || (wanted != "true" && wanted != "false"))
                return unsuitable(field.name() + " is true or false");
            break;
        case Type::ending:
            if (!is_ordering(op) &&
                std::find(games::ending_names.begin(), games::ending_names.end(), wanted) == games::ending_names.end())
                return unsuitable("no ending has this name" + did_you_mean(wanted, games::ending_names));
            break;
        case Type::text: break;
    }
    if (number && by_value) return number_test(op, *number);
    // An accent may be typed as part of its letter or after it, and a space may be a no-break one.
    const std::string looks = as_it_looks(wanted);
    return [op, looks, plain = text::is_ascii(wanted) ? wanted : looks](const std::string& value) {
        return text::is_ascii(value) ? compare_texts(value, op, plain) : compare_texts(as_it_looks(value), op, looks);
    };
}

/// A bare word is a value, unless it is a side's tag or a date's, as in `WhiteElo > BlackElo`.
bool names_tag(const Operand& operand) {
    const std::string_view word = operand.text;
    const auto of_side = [&](std::string_view side) {
        return word.starts_with(side) && (word.size() == side.size() || text::is_upper(word[side.size()]));
    };
    return !operand.quoted && (of_side("White") || of_side("Black") || of_side("Red") || word.ends_with("Date"));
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

/// Compares a fact that is a number or a truth without making text of it. Null for any other.
Comparison typed_comparison(const Field& field, Operator op, const Operand& operand) {
    if (field.is_tag() || op >= Operator::matches) return nullptr;
    if (field.type() == Type::boolean) {
        return [field, wanted = (operand.text == "true") == (op == Operator::equal)](const Subject& subject) {
            const Value value = field.value(subject);
            const bool* truth = std::get_if<bool>(&value);
            return truth != nullptr && *truth == wanted;
        };
    }
    const auto wanted = parse_number(operand.text);
    if (!field.is_numeric() || !wanted) return nullptr;
    return [=](const Subject& subject) { return compare_numbers(field.number(subject), op, *wanted); };
}

}  // namespace

bool compare_numbers(double left, Operator op, double right) {
    return !std::isnan(left) && !std::isnan(right) && compare(left, op, right);
}

bool compares_tags(const Field& field, Operator op, const Operand& operand) {
    return field.is_tag() && op < Operator::matches && names_tag(operand);
}

Comparison between_fields(const Field& left, Operator op, const Field& right) {
    return [=, dates = left.type() == Type::date](const Subject& subject) {
        const std::string one = left.text(subject).value_or("");
        const std::string other = right.text(subject).value_or("");
        if (record::is_unknown(one) || record::is_unknown(other)) return false;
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

tl::expected<Comparison, std::string> make_comparison(const Field& field, Operator op, const Operand& operand,
                                                      const games::Catalog& catalog) {
    if (compares_tags(field, op, operand)) return between_fields(field, op, Field{operand.text});
    MadeTest test = value_test(field, op, operand, catalog);
    if (!test) return tl::unexpected{std::move(test.error())};
    if (field.is_player()) return on_players(field, op, std::move(*test));
    if (Comparison typed = typed_comparison(field, op, operand)) return typed;
    return [field, test = std::move(*test)](const Subject& subject) {
        const auto value = field.text(subject);
        return value && test(*value);
    };
}

}  // namespace movetext::query
