#pragma once

#include <string>
#include <utility>
#include <vector>

#include "games/chess/state.hpp"

namespace movetext::games::chess {

/// What --notation offers: "lan", "figurine", and each language's code.
std::vector<std::pair<std::string, Notation>> notations();

constexpr bool is_coordinates(Notation notation) {
    return notation == Notation::coordinates || notation == Notation::engine;
}

/// Appends a move without its `+` or `#`. `rivals` are the other men of its role that may go to the same square.
void write_move(const State& before, Move move, Bitboard rivals, Notation notation, std::string& out);

/// Appends a piece's letter or figurine.
void write_role(Role role, Notation notation, std::string& out);

}  // namespace movetext::games::chess
