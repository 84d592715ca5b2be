#include <charconv>

#include "api/access.hpp"
#include "text/strings.hpp"

namespace movetext {

std::vector<std::string> move_fields() {
    std::vector<std::string> names;
    for (const query::Fact& fact : query::move_facts()) names.emplace_back(fact.name);
    return names;
}

Column::Type api::type_of(const query::Field& field) {
    switch (field.type()) {
        case query::Type::boolean: return Column::Type::boolean;
        case query::Type::integer:
        case query::Type::number: return Column::Type::integer;
        case query::Type::real: return Column::Type::real;
        case query::Type::board: return Column::Type::board;
        default: return Column::Type::text;
    }
}

Value api::typed(const query::Field& field, Value value) {
    const auto* written = std::get_if<std::string>(&value);
    if (written == nullptr || type_of(field) != Column::Type::integer) return value;
    const std::string_view digits = text::trim(*written);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && end == digits.data() + digits.size() ? Value{number} : Value{};
}

}  // namespace movetext
