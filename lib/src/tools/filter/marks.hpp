#pragma once

#include <string_view>

#include "query/fields/moment.hpp"

// Comments that show where a search matched. They follow the move and its glyphs.
namespace movetext::tools {

/// A copy of the game with the comments among its nodes.
record::Game with_marked_nodes(const record::Game& game, const query::Places& places, std::string_view mark);

/// A copy with the comments in its text, and so good only for writing that text. All else stays as it was written.
record::Game with_marked_text(const record::Game& game, const query::Places& places, std::string_view mark);

}  // namespace movetext::tools
