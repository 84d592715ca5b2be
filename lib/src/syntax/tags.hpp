#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "record/game.hpp"

namespace movetext::syntax {

/// Reads the tags of the game that opens `text`, and the comments between them, into an empty game. It keeps no more
/// than one tag past the limit. Returns the end of the last tag, which is 0 if there is none.
std::size_t read_tags(std::string_view text, record::Game& game);

/// `[`, a name and a quote: a tag wherever it stands.
bool opens_quoted_tag(std::string_view text, std::size_t at);

/// `[` and a name: a tag where one is expected.
bool opens_tag(std::string_view text, std::size_t at);

/// `Name "value"]` on a line of its own: a tag that has lost its opening bracket.
bool is_headless_tag(std::string_view text, std::size_t at);

/// The end of the line, if what is left of it is plainly not moves and a tag stands right below.
std::optional<std::size_t> litter_end(std::string_view text, std::size_t at);

/// The size of a forum's markup at this place, such as `[pgn]` or `[/code]`, or 0.
std::size_t markup_size(std::string_view text, std::size_t at);

/// Whether a tag of this name would be read back under it.
bool is_tag_name(std::string_view name);

}  // namespace movetext::syntax
