#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// Signs that stand for numeric annotation glyphs (NAGs).
namespace movetext::syntax {

inline constexpr int forced_move_nag = 7;

/// For a run of `!` and `?`; its first two decide.
int strength_nag(std::string_view marks);

/// For an evaluation sign such as `+-` or `±`, in UTF-8.
std::optional<int> evaluation_nag(std::string_view word);

/// The size of the evaluation sign that is glued to the end of a move, or 0.
std::size_t glued_evaluation_size(std::string_view word);

}  // namespace movetext::syntax
