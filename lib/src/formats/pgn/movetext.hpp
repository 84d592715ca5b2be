#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <functional>

#include "record/walker.hpp"
#include "text/buffer.hpp"

namespace movetext::formats {

enum class Flavour : std::uint8_t { pgn, pdn };

/// A comment's text has no line end. One that opens with this mark is a `%` line, and is written as it stands.
inline constexpr char own_line_mark = '\n';

struct MoveStyle {
    games::Notation notation = games::Notation::standard;
    Flavour flavour = Flavour::pgn;
    bool fens = false;  ///< a comment after each move gives the position
    bool numbers = true;
    bool checks = true;
    std::size_t width = 79;  ///< a line is longer only if it cannot be broken
};

/// Appends the moves of a valid game, and then the result, unless that is empty.
void write_movetext(const record::Game& game, record::Walker& walker, MoveStyle style, std::string_view result,
                    text::Buffer& out);

/// The same for moves that are still words, which get no numbers, and the draft's result. Any `placed` hears where each
/// was written, and the span that it had.
void write_draft(const record::Game& draft, std::span<const record::Node> nodes, text::Buffer& out,
                 const std::function<void(text::Span written, text::Span original)>& placed);

}  // namespace movetext::formats
