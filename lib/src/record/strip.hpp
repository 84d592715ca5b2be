#pragma once

#include "record/game.hpp"

namespace movetext::record {

struct Strip {
    bool comments = false;
    bool variations = false;
    bool nags = false;

    bool any() const { return comments || variations || nags; }
};

/// A variation that is left with nothing in it goes too.
void strip(Game& game, Strip what);

}  // namespace movetext::record
