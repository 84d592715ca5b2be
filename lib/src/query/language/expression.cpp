#include "query/language/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::query {

Truth Expression::evaluate(const Subject& subject) const {
    if (kind == Kind::comparison) {
        const auto is_settled = [&](const Field& field) { return field.is_settled_by_tags(subject.game); };
        if (!subject.game.replayed && needs != Needs::tags &&
            (needs > Needs::replay || !std::ranges::all_of(reads, is_settled)))
            return Truth::maybe;
        if (subject.moment == nullptr && needs >= Needs::move) return Truth::maybe;
        return comparison(subject) ? Truth::yes : Truth::no;
    }
    if (kind == Kind::negation) {
        const Truth truth = operands.front().evaluate(subject);
        if (truth == Truth::maybe) return truth;
        return truth == Truth::yes ? Truth::no : Truth::yes;
    }
    const Truth decisive = kind == Kind::all ? Truth::no : Truth::yes;
    Truth so_far = kind == Kind::all ? Truth::yes : Truth::no;
    for (const Expression& operand : operands) {
        const Truth truth = operand.evaluate(subject);
        if (truth == decisive) return truth;
        if (truth == Truth::maybe) so_far = truth;
    }
    return so_far;
}

bool Expression::may_hold_in(std::span<const games::MoveCode> line, bool mirrored) const {
    const auto may_hold = [&](const Expression& operand) { return operand.may_hold_in(line, mirrored); };
    if (kind == Kind::all) return std::ranges::all_of(operands, may_hold);
    if (kind == Kind::any) return std::ranges::any_of(operands, may_hold);
    return !is_possible || is_possible(line, mirrored);
}

std::vector<Field> Expression::fields() const {
    if (kind == Kind::comparison) return reads;
    std::vector<Field> all;
    for (const Expression& operand : operands) {
        for (Field& found : operand.fields()) all.push_back(std::move(found));
    }
    return all;
}

Needs Expression::most_needs() const {
    Needs most = std::ranges::any_of(reads, &Field::reads_comments) ? Needs::notes : needs;
    for (const Expression& operand : operands) most = std::max(most, operand.most_needs());
    return most;
}

void Expression::add_tags_read(std::vector<std::string>& names) const {
    for (const auto* list : {&reads, &also_reads}) {
        for (const Field& field : *list) std::ranges::copy(field.tags_read(), std::back_inserter(names));
    }
    for (const Expression& operand : operands) operand.add_tags_read(names);
}

std::string Mistake::shown(std::string_view expression) const {
    std::string line{expression};
    std::replace_if(line.begin(), line.end(), text::is_space, ' ');
    const auto width = [](std::string_view part) { return text::display_width(text::printable(part)); };
    return fmt::format("{}\n  {}\n  {}{}", text::printable(message), text::printable(line),
                       std::string(width(line.substr(0, span.begin)), ' '),
                       std::string(std::max<std::size_t>(width(span.in(line)), 1), '^'));
}

}  // namespace movetext::query
