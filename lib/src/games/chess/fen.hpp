#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

#include "games/chess/state.hpp"
#include "games/rules.hpp"

namespace movetext::games::chess {

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Reads the fields, and drops the rights that the board cannot support. It does not judge the men's placing.
/// Castling follows Chess960 if `shuffled` is set or the castling field needs it.
tl::expected<SetUp<State>, std::string> parse_fen(std::string_view fen, bool shuffled);

/// Why no game of orthodox chess can reach the position; empty if no simple reason shows.
std::string impossibility(const State& state);

/// X-FEN, which is plain FEN wherever castling is orthodox.
std::string write_fen(const State& state, bool names_en_passant);

/// A letter for each square from a1, as in Diagram::cells.
std::string cells_of(const Board& board);

}  // namespace movetext::games::chess
