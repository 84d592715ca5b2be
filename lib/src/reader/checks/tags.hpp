#pragma once

#include "reader/report.hpp"
#include "syntax/tags.hpp"

namespace movetext::reader {

/// What tags say that is false whatever the moves are: their form, dates and ratings.
void check_tags(const syntax::TagBlock& block, bool style, Report& report);

}  // namespace movetext::reader
