#pragma once

#include <string_view>

// Games in the format of a rules file.
namespace movetext::games::fairy {

/// The parent of most games. Records of chess itself are read by faster rules.
extern const std::string_view chess_ini;

/// The games that this family offers.
extern const std::string_view fairy_games_ini;

/// Games that a rules file can build on: those with faster rules elsewhere, and others of Fairy-Stockfish's own.
extern const std::string_view other_parents_ini;

}  // namespace movetext::games::fairy
