#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "syntax/lexer.hpp"

// Finds the end of a game without reading most of its words. It only accepts: it answers for text in which nothing
// before the result could end the game, and leaves all other text to the lexer.
namespace movetext::syntax {

/// The end of a game whose last tag ends at `at`, if it closes with a result and a tag follows.
std::optional<std::size_t> skim_moves(std::string_view text, std::size_t at, const Setting& setting);

}  // namespace movetext::syntax
