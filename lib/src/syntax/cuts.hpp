#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace movetext::syntax {

/// A place in [from, to) where a game is sure to begin, whatever came before: a tag in column 1, below a line of
/// moves, that no brace ahead pulls into a comment. The text must reach `brace_reach` past `to`, or be all there is,
/// unless it has a `{` after the place.
std::optional<std::size_t> find_cut(std::string_view text, std::size_t from, std::size_t to);

}  // namespace movetext::syntax
