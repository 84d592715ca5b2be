#pragma once

#include <span>

#include "reader/report.hpp"
#include "record/tag.hpp"

namespace movetext::reader {

/// What tags say that is false whatever the moves are: their form, dates and ratings.
void check_tags(std::span<const record::Tag> tags, bool style, Report& report);

}  // namespace movetext::reader
