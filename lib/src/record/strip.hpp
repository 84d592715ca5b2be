#pragma once

#include "record/game.hpp"

namespace movetext::record {

struct Strip {
    bool comments = false;
    bool variations = false;
    bool nags = false;
    bool clocks = false;  ///< [%clk], [%emt] and their kin, and the times in the comments of engine matches
    bool evals = false;   ///< [%eval], and the scores in those comments

    bool any() const { return comments || variations || nags || clocks || evals; }
};

/// A variation that is left with nothing in it goes too.
void strip(Game& game, Strip what);

}  // namespace movetext::record
