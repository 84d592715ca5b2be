#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "query/language/comparison.hpp"
#include "text/span.hpp"

namespace movetext::query {

/// `maybe` is for what the tags alone cannot settle.
enum class Truth : std::uint8_t { no, maybe, yes };

struct Expression {
    enum class Kind : std::uint8_t { all, any, negation, comparison };

    Kind kind = Kind::all;
    std::vector<Expression> operands;
    // Of a comparison:
    std::vector<Field> reads;
    std::vector<Field> also_reads;  ///< a word on the right that was taken for a tag
    Comparison comparison;
    CodeTest is_possible;  ///< optional: false only if the comparison holds at no moment of the line
    Needs needs = Needs::tags;
    bool of_either_player = false;  ///< it holds if it does for one player's name alone

    /// Never `maybe` for a game that has been replayed, unless it asks about a move and the subject stands at none.
    Truth evaluate(const Subject& subject) const;
    /// False only if it holds at no moment of a line; see CodeTest.
    bool may_hold_in(std::span<const games::MoveCode> line, bool mirrored) const;
    /// The fields that it names.
    std::vector<Field> fields() const;
    /// The most that any part of it needs.
    Needs most_needs() const;
    /// Adds the names of the tags that it looks at, unless it is mirrored.
    void add_tags_read(std::vector<std::string>& names) const;
};

struct Mistake {
    text::Span span;
    std::string message;

    /// The message, and under it the expression with carets; safe for a terminal.
    std::string shown(std::string_view expression) const;
};

/// What stands between `then` and `next` in a pattern.
struct PatternPart {
    Expression condition;
    bool at_once = false;  ///< it must hold at the very next position after the part before
};

inline constexpr int deepest_expression = 64;
inline constexpr std::size_t longest_expression = 128 << 10;
inline constexpr std::size_t most_pattern_parts = 64;

tl::expected<Expression, Mistake> parse_expression(std::string_view text, const games::Catalog& catalog);

/// The same language with the fields of a move, and with the men and squares of one variant.
tl::expected<std::vector<PatternPart>, Mistake> parse_pattern(std::string_view text, const games::Catalog& catalog,
                                                              const games::Variant& variant);

}  // namespace movetext::query
