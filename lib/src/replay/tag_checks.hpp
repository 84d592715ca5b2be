#pragma once

#include "replay/report.hpp"
#include "syntax/tags.hpp"

namespace movetext::replay {

/// What tags say that is false whatever the moves are: their form, dates and ratings.
void check_tags(const syntax::TagBlock& block, bool style, Report& report);

}  // namespace movetext::replay
