#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/fairy/legality.hpp"
#include "games/notation/algebraic.hpp"
#include "games/rules.hpp"

namespace movetext::games::fairy {

/// For a board of ten ranks, which XBoard numbers from 0.
std::vector<Dialect> rank_dialects();

/// A written move whose squares are on this game's board and whose piece is one of this game's.
struct Written : Algebraic {
    Square to = nowhere;
    SquareSet origins;           ///< the squares that fit what is written of the origin
    bool plus_promotes = false;  ///< as in `b6c8+`, an engine's way to turn a piece into its promoted type
};

std::optional<Written> parse_move(const Rulebook& book, std::string_view word, int dialect);

/// The kind of man that the move names, or the pawn if it names none.
Man named_man(const Rulebook& book, const State& state, const Written& written);

/// The men of the side to move that an ordinary move may mean.
SquareSet named_men(const Rulebook& book, const State& state, const Written& written);

/// The wing, if the move is castling in any spelling: `O-O`, the king's two or more squares, or king takes rook.
std::optional<Wing> named_wing(const Rulebook& book, const State& state, const Written& written);

/// Whether the move, `@e5` or `e5e5`, gives up a man.
bool names_suicide(const Rulebook& book, const State& state, const Written& written);

/// Adds the written promotion to a move that attempt_move() allows, or the only possible one if that is forced, and
/// judges it.
Veto complete_move(const Rulebook& book, const State& state, const Written& written, Move& move);

Reading<Move> resolve_move(const Rulebook& book, const State& state, const Written& written, Rigour rigour);

/// Without `+` or `#`.
std::string write_san(const Rulebook& book, const State& state, const Move& move);
std::string write_coordinates(const Rulebook& book, const State& state, const Move& move);

}  // namespace movetext::games::fairy
