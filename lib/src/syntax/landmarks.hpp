#pragma once

#include <cstddef>
#include <string_view>

namespace movetext::syntax {

/// A byte that may bear on where a game ends. Letters, digits and dots do not, nor do the signs of `Qh5+`, `e8=Q` and
/// `O-O`, nor a comment on one line; but the numbers `1.` and `01.` may.
struct Landmark {
    std::size_t at = 0;
    std::size_t after_comments = 0;  ///< the end of the last comment before it, or else where the search began
};

/// The first one from `at` on, or a place near the end of the text. It looks one byte back, so `at` is above 0.
Landmark find_landmark(std::string_view text, std::size_t at);

}  // namespace movetext::syntax
