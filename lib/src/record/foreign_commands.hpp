#pragma once

#include "record/commands.hpp"
#include "record/game.hpp"

// Clocks, evaluations and marks as other programs write them. Their text stays in the prose, since it could not be
// written again from the values.
namespace movetext::record {

/// Fills what the standard commands left open from ChessBase's `[%eval 31,27]` and `[%calGd2d4]`, PyChess's
/// `[%eval 0.16/12]`, PDN's `[%clock w0:09:57 B0:10:00]`, and the comments of engine matches.
void add_foreign_commands(Commentary& commentary, games::Side mover);

/// What the comment with the first clock says; nothing unless that comes early in the game.
Commentary first_clocked_comment(const Game& game);

/// All that the comments after a move say.
Commentary commentary_of(const Game& game, std::span<const std::string> comments, games::Side mover);

}  // namespace movetext::record
