#pragma once

#include <vector>

#include "query/fields/moment.hpp"
#include "query/language/expression.hpp"

namespace movetext::query {

struct PatternOptions {
    bool either_colour = false;
    int in_a_row = 1;  ///< a position matches if the pattern holds there and at so many in all, just before it
    bool variations = false;
};

/// Conditions on positions that follow one another in a line of play.
struct Pattern {
    std::vector<PatternPart> parts;
    PatternOptions options;

    /// Whether it matches anywhere in a game that has a board. With `places`, it adds every match there.
    bool search(const Subject& subject, Places* places = nullptr) const;
};

}  // namespace movetext::query
