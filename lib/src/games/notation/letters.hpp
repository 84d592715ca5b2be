#pragma once

#include "games/board/side.hpp"
#include "text/strings.hpp"

// In a FEN and in a Diagram, White's pieces are capitals.
namespace movetext::games {

constexpr Side side_of_letter(char letter) {
    return text::is_upper(letter) ? Side::white : Side::black;
}

constexpr char letter_for(Side side, char letter) {
    return side == Side::white ? text::to_upper(letter) : text::to_lower(letter);
}

}  // namespace movetext::games
