#pragma once

#include "record/game.hpp"

namespace movetext::record {

struct Strip {
    bool comments = false;
    bool variations = false;
    bool nags = false;
    bool clocks = false;  ///< the commands [%clk], [%emt], [%egt] and [%mct] in comments
    bool evals = false;   ///< [%eval]

    bool any() const { return comments || variations || nags || clocks || evals; }
};

/// A variation that is left with nothing in it goes too.
void strip(Game& game, Strip what);

}  // namespace movetext::record
