#pragma once

#include <vector>

#include "games/board/diagram.hpp"
#include "record/commands.hpp"

namespace movetext::render {

/// An arrow that an annotator drew, or a ring round one cell.
struct Mark {
    char color;  ///< G, R, Y or B, as a rule
    std::vector<games::Cell> cells;
};

/// The rings of `[%csl]`, then the arrows of `[%cal]`. One that names a cell which the board lacks is left out.
std::vector<Mark> marks_of(const record::Commentary& commentary, const games::Layout& layout);

}  // namespace movetext::render
