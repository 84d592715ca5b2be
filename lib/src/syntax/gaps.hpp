#pragma once

#include <cstddef>
#include <string_view>

#include "text/span.hpp"

namespace movetext::syntax {

/// What lies between two games.
struct Gap {
    text::Span stray;           ///< headings, rules and comments; empty if there are only blanks
    bool holds_moves = false;   ///< some of that looks like moves
    bool holds_json = false;    ///< some of it looks like a game in JSON
    std::size_t next_game = 0;  ///< or the size of the text
};

/// Reads from the end of a game, or the start of the text, to where the next game begins.
Gap read_gap(std::string_view text, std::size_t at);

}  // namespace movetext::syntax
