#pragma once

#include <cstdint>

#include "games/verdicts.hpp"
#include "text/span.hpp"

namespace movetext::record {

/// One item of a game's movetext. A game keeps its nodes in one array, in the order of the text:
///
///     1. e4 {Best by test} (1. d4 $1) e5   is   move comment open move glyph close move
struct Node {
    enum class Kind : std::uint8_t {
        move,     ///< `value` is its games::MoveCode
        word,     ///< a move that is only text, because the rules have not accepted it
        comment,  ///< like a word and a set-up, it has a text: see Game::text()
        set_up,   ///< a FEN that replaces the position
        glyph,    ///< `value` is the number of a NAG
        open,     ///< of a variation, which replaces the move before it; its `close` is `value` nodes further on
        close,
    };

    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t value = 0;
    Kind kind = Kind::move;
    games::Signs signs = 0;  ///< what playing the move showed
    bool played = true;      ///< false from an error to the end of its line; only the span of such a node is sure
    games::Hints hints = 0;  ///< of a move that the screen has played

    Node() = default;
    Node(text::Span span, Kind its_kind, std::uint32_t its_value = 0, games::Signs made = 0)
        : begin{static_cast<std::uint32_t>(span.begin)},
          end{static_cast<std::uint32_t>(span.end)},
          value{its_value},
          kind{its_kind},
          signs{made} {}

    /// Where it was written; empty for a node that was added later.
    text::Span span() const { return {begin, end}; }
    /// The next node of the same line of play.
    const Node* next() const { return this + (kind == Kind::open ? value + 1 : 1); }
};

static_assert(sizeof(Node) == 16);

}  // namespace movetext::record
