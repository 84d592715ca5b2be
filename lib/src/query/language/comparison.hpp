#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "games/catalog.hpp"
#include "query/fields/fields.hpp"

namespace movetext::query {

enum class Operator : std::uint8_t { equal, unequal, less, at_most, greater, at_least, matches, misses };

/// What stands to the right of an operator.
struct Operand {
    std::string text;  ///< without its quotes, but with its backslashes
    bool quoted = false;
};

using Comparison = std::function<bool(const Subject&)>;

/// Sees the codes of a line of chess from the usual start, and whether the colours are swapped. It does not play them,
/// so any numbers are safe, and it reads none of their bits above those of a code.
using CodeTest = std::function<bool(std::span<const games::MoveCode>, bool mirrored)>;

/// False if either is NaN.
bool compare_numbers(double left, Operator op, double right);

/// Whether the operand is taken for the name of a second tag.
bool compares_tags(const Field& field, Operator op, const Operand& operand);
Comparison between_fields(const Field& left, Operator op, const Field& right);

/// Settles whether numbers, dates or texts are compared, or says why the operand does not suit the field.
tl::expected<Comparison, std::string> make_comparison(const Field& field, Operator op, const Operand& operand,
                                                      const games::Catalog& catalog);

}  // namespace movetext::query
