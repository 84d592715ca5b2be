#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "record/game.hpp"

namespace movetext::syntax {

/// How far past the start of a game we look for the brace that would make it part of a comment.
inline constexpr std::size_t brace_reach = 64 << 10;

/// A line that ends the game before it, whatever that has left open. Other programs pass over it.
inline constexpr std::string_view end_of_game_line = "% end of game";

struct Comment {
    text::Span body;
    std::size_t end = 0;
    bool closed = true;
};

/// Reads the comment whose `{`, `;` or `%` is at `at`. Lines that each open with `;` are one comment.
/// A `{` is unclosed if a new game begins inside it and the next brace from there is not `}`.
Comment read_comment(std::string_view text, std::size_t at);

/// Within a comment, the next brace, or the end of a line after which a game might begin. Near the end of the text it
/// may give the end of any line.
std::size_t find_doubt_in_comment(std::string_view text, std::size_t at);

/// Whether the next brace within reach is `}`.
bool brace_closes_ahead(std::string_view text, std::size_t at);

/// The node for the closed comment at `span`, unless it is empty.
std::optional<record::Node> comment_node(std::string_view text, text::Span span, record::Game& game);

}  // namespace movetext::syntax
