#pragma once

#include <string>
#include <string_view>

#include "games/board/side.hpp"

// Words that every family and every tool use alike.
namespace movetext::games {

/// Where a variant is at hand, Variant::side_name() knows better: xiangqi's White is Red.
constexpr std::string_view colour_name(Side side) {
    return side == Side::white ? "White" : "Black";
}

/// "5." or "5...", for the move made at Position::half_move().
inline std::string move_number(int half_move) {
    return std::to_string(half_move / 2 + 1) + (half_move % 2 == 0 ? "." : "...");
}

}  // namespace movetext::games
