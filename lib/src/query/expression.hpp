#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "query/comparison.hpp"
#include "text/span.hpp"

namespace movetext::query {

/// `maybe` is for what the tags alone cannot settle.
enum class Truth : std::uint8_t { no, maybe, yes };

struct Expression {
    enum class Kind : std::uint8_t { all, any, negation, comparison };

    Kind kind = Kind::all;
    std::vector<Expression> operands;
    Field field;
    Comparison comparison;

    /// Never `maybe` for a game that has been replayed.
    Truth evaluate(const Subject& subject) const;
    /// The left side of every comparison.
    std::vector<Field> fields() const;
};

struct Mistake {
    text::Span span;
    std::string message;

    /// The message, and under it the expression with carets; safe for a terminal.
    std::string shown(std::string_view expression) const;
};

inline constexpr int deepest_expression = 64;

tl::expected<Expression, Mistake> parse_expression(std::string_view text, const games::Catalog& catalog);

}  // namespace movetext::query
