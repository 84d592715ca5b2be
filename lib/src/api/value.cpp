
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
    const auto number = text::parse_as<std::int64_t>(text::trim(*written));
    return number ? Value{*number} : Value{};
}

}  // namespace movetext
