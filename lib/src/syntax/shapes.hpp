#pragma once

#include <string_view>

// What words look like, where no game has been named and no board can be asked.
namespace movetext::syntax {

/// Whether the word has the form of a move in any notation that we read.
bool looks_like_move(std::string_view word);

/// How many words of some prose look like moves, numbered or not.
int count_move_shapes(std::string_view prose);

/// Two or more squares of an 8 by 8 board, or passes, run together: `f5d6c3`.
bool is_transcript(std::string_view word);

}  // namespace movetext::syntax
