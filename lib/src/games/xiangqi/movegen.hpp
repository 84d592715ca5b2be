#pragma once

#include "games/verdicts.hpp"
#include "games/xiangqi/board.hpp"

// How the men move.
namespace movetext::games::xiangqi {

/// Whether the move has the kind's shape, wherever on the board it is made.
bool has_shape(Side side, Move move);

/// Whether the man keeps to the palace, to its own bank, or to going forward before the river, as its kind must.
bool keeps_bounds(Side side, Move move);

/// The points that a move of the right shape passes: a horse's leg, an elephant's eye, or a stretch of a line.
Points crossed(Move move);

/// The enemy men that attack the side's general; a general that faces it is one of them.
Points checkers(const State& state, Side side);

/// The same, as it would be after the mover's move.
Points checkers_after(const State& state, Move move);

/// The men of both sides that could take an enemy on the point, safe for their own general or not.
Points attackers_of(const State& state, Point point);

/// The mover must have a man of the move's kind on its origin. Rigour::lenient overlooks his general's safety.
bool is_legal(const State& state, Move move, Rigour rigour = Rigour::strict);

bool has_legal_move(const State& state);

}  // namespace movetext::games::xiangqi
