#pragma once

#include "record/game.hpp"

namespace movetext::record {

struct Strip {
    bool comments = false;
    bool variations = false;
    bool nags = false;

    bool any() const { return comments || variations || nags; }
};

void strip(Line& line, Strip what);

}  // namespace movetext::record
