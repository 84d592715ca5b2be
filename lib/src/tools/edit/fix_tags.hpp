#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/edit/tag_sheet.hpp"

namespace movetext::edit {

/// As YYYY.MM.DD, unless it is no date or could be two different ones.
std::optional<std::string> standard_date(std::string_view written);

/// Makes the result that closes the moves agree with the Result tag. It is `*` where the tag cannot close a game.
void close_as_tag_says(const record::Game& game, record::Edits& movetext);

/// Mends what has one sure mending. `movetext` takes the change to the closing result, if there is one.
void fix_tags(TagSheet& sheet, tools::LineEnd line_end, record::Edits& movetext);

}  // namespace movetext::edit
