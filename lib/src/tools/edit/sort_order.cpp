#include "tools/edit/sort_order.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "io/scratch/packing.hpp"
#include "query/people/names.hpp"
#include "record/time_control.hpp"
#include "syntax/tags.hpp"
#include "text/strings.hpp"
#include "tools/usage_error.hpp"

namespace movetext::edit {
namespace {

using query::Type;

/// These come in this order, whether the field ascends or descends.
enum class Sort : char { by_value, as_text, unknown };

void pack_real(double number, std::string& key) {
    constexpr std::uint64_t sign = 1ULL << 63;
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    io::pack((bits & sign) != 0 ? ~bits : bits | sign, key);
}

/// The numbers of a round such as `2.10`, or of a time control, one after the other.
void pack_numbers(std::string value, std::string& key) {
    std::ranges::replace_if(
        value, [](char c) { return !text::is_digit(c); }, ' ');
    for (const std::string_view digits : text::words(value)) {
        key += '\1';
        io::pack(static_cast<std::uint32_t>(text::parse_count(digits).value_or(INT32_MAX)), key);
    }
    key += '\0';
}

/// No key is the beginning of another, so the next field's key may follow it.
Sort pack_value(std::string_view value, Type type, std::string& key) {
    if (record::is_unknown(value)) return Sort::unknown;
    if (type == Type::date) {
        const auto period = query::Period::parse(value);
        if (!period) return Sort::unknown;
        io::pack(static_cast<std::uint32_t>(period->last), key);
        io::pack(~static_cast<std::uint32_t>(period->first), key);
    } else if (type == Type::time_control && (text::is_digit(value.front()) || value.front() == '*')) {
        // Without a base time it is a time for each move, which is slower than any.
        const auto control = record::TimeControl::parse(value);
        pack_real(control ? control->base : HUGE_VAL, key);
        pack_real(control ? control->increment : 0, key);
        pack_numbers(std::string{value}, key);
    } else if (type == Type::round && text::is_digit(value.front())) {
        pack_numbers(std::string{value}, key);
    } else if (const auto number = text::is_letter(value.front()) ? std::nullopt : text::parse_number(value)) {
        pack_real(*number, key);
    } else {
        std::string plain = query::folded(value);
        std::erase(plain, '\0');
        key.append(plain) += '\0';
        return Sort::as_text;
    }
    return Sort::by_value;
}

}  // namespace

SortOrder::SortOrder(const std::vector<std::string>& names) {
    for (const std::string_view written : names) {
        const bool descending = written.starts_with('-');
        const std::string_view name = written.substr(descending ? 1 : 0);
        if (!syntax::is_tag_name(name)) throw tools::UsageError{"--sort: \"{}\" is no name of a field", written};
        criteria_.push_back({query::Field{name, query::Field::Use::column}, descending});
    }
}

std::string SortOrder::key_of(const query::Subject& subject) const {
    std::string key;
    for (const auto& [field, descending] : criteria_) {
        const std::size_t start = key.size();
        key += ' ';
        const Sort sort = pack_value(text::trim(field.text(subject).value_or("")), field.type(), key);
        key[start] = static_cast<char>(sort);
        for (std::size_t at = start + 1; descending && at < key.size(); ++at) key[at] = static_cast<char>(~key[at]);
    }
    return key;
}

}  // namespace movetext::edit
