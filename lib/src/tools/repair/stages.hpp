#pragma once

#include "tools/repair/draft.hpp"

// Each stage mends some faults of its kind. One that is repeated says whether it changed the draft. One that cannot
// choose leaves its reasons in Draft::doubts.
namespace movetext::repair {

/// Closes a comment that runs to the end of the game, or to the end of a later comment.
bool close_comment(Draft& draft);
/// Whether some comment holds a `{`, as one does when its own `}` was forgotten.
bool has_brace_in_comment(std::string_view text);

/// Adds a forgotten parenthesis, or drops a stray bracket.
bool balance_brackets(Draft& draft);

/// Mends the first line that has a refused move.
bool mend_moves(Draft& draft);

// These are for a game that is valid.
bool mend_signs(Draft& draft);
void mend_numbers(Draft& draft);
void mend_result(Draft& draft);

}  // namespace movetext::repair
