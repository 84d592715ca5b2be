#pragma once

#include <string>
#include <string_view>

#include "games/fairy/rulebook.hpp"
#include "games/rules.hpp"

namespace movetext::games::fairy {

/// `start` shows which sides have a king, where the castling pieces usually stand and how many checks win. It is null
/// while the start itself is read. Throws BadFen.
SetUp<State> read_fen(const Rulebook& book, const State* start, std::string_view fen, Rigour rigour);

/// The letters of the men in hand, White's first.
std::string write_hands(const Rulebook& book, const State& state);
std::string write_fen(const Rulebook& book, const State& state);

}  // namespace movetext::games::fairy
