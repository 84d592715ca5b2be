#pragma once

#include <cstdint>
#include <string_view>

#include "text/span.hpp"

namespace movetext::syntax {

struct Token {
    enum class Kind : std::uint8_t {
        move,  ///< any word that is nothing else; the rules decide whether it is a move
        number,
        comment,
        nag,
        check_sign,  ///< a `+` or `#` that stands apart from its move
        open,
        close,
        result,
        aside,    ///< what is kept as a comment: a result that closes only a variation, or the draw offer `(=)`
        elapsed,  ///< the time that a server gives after a move, as in `(0:07)`
        set_up,   ///< PDN's `/FEN "…"/`
        filler,   ///< `e.p.`, loose dots, a column rule: it adds nothing to the moves
        escape,   ///< a line that opens with `%`
        unclosed_comment,
        stray_bracket,
        end,  ///< the game is over; the span is empty, at its last byte's end
    };

    Kind kind = Kind::end;
    std::uint8_t dots = 0;  ///< after a number
    bool suspect = false;   ///< a comment seems to hold the game's own moves
    int value = 0;          ///< of a number or a NAG
    text::Span span;
    /// A move or result with typographic forms made plain, or a FEN. It lasts until the next token is read.
    std::string_view word;
};

}  // namespace movetext::syntax
