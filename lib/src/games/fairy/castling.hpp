#pragma once

#include <cstdint>

#include "games/fairy/rulebook.hpp"
#include "games/verdicts.hpp"

namespace movetext::games::fairy {

struct CastlingTargets {
    Square king;
    Square rook;
};

struct Castling {
    enum class Bar : std::uint8_t { none, no_right, frozen, blocked, in_check, attacked };

    Move move;
    Bar bar = Bar::none;
    Square square = nowhere;  ///< the one that is frozen, occupied or attacked
};

/// Whether king and rook would both land on the board.
bool castling_fits(const Definition& game, Wing wing);

/// Where the side's castling piece stands, or `nowhere`.
Square castler(const Rulebook& book, const State& state, Side side);

/// The side's rook nearest the edge on that wing of its castling piece, or `nowhere`.
Square outermost_rook(const Rulebook& book, const State& state, Side side, Wing wing);

CastlingTargets castling_targets(const Rulebook& book, const Move& move);

/// Judges all but the king's safety once both pieces have moved. Rigour::lenient asks only that the way is free.
Castling try_castling(const Rulebook& book, const State& state, Wing wing, Rigour rigour = Rigour::strict);

}  // namespace movetext::games::fairy
