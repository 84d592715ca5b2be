#pragma once

#include "query/language/comparison.hpp"

namespace movetext::query {

/// For `san = WORD` and `uci = WORD`: whether the last move is the one that a player means by the word, in any notation
/// of the variant. A sign of check or mate counts only where the word has one.
tl::expected<Comparison, std::string> move_comparison(const Field& field, Operator op, std::string_view word,
                                                      const games::Variant& variant);

}  // namespace movetext::query
