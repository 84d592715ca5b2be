#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/position.hpp"

// What a refused move may have meant. The position is tried out, and left as it was.
namespace movetext::reader {

struct Guesses {
    std::vector<std::string> moves;  ///< the best first, in standard notation
    std::size_t reach = 0;           ///< how many of the later moves replay after the best
    std::size_t ties = 0;            ///< how many guesses reach as far, listed or not
};

/// The rules' own candidates and the legal moves nearest to what was typed, ranked by how much then replays.
Guesses suggest_moves(games::Position& position, std::string_view typed, int dialect,
                      std::span<const std::string> candidates, std::span<const std::string> later);

/// The moves after which the typed move is legal as the opponent's reply.
Guesses guess_skipped_move(games::Position& position, std::string_view typed, std::span<const std::string> later);

/// Slips of the hand between two moves: a wrong, missing or extra character, or two swapped. Case costs nothing.
int typing_distance(std::string_view a, std::string_view b);

}  // namespace movetext::reader
