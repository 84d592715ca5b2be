#pragma once

#include <memory>
#include <string>

#include "games/position.hpp"
#include "record/game.hpp"

// Going through a game that has been read with its moves. What the rules refuse now is a fault of ours, and is thrown.
namespace movetext::record {

/// The position before the first move. Null if the game has no board, because its variant or its FEN could not be
/// used; a valid game always has one.
std::unique_ptr<games::Position> start_position(const Game& game);

/// Plays the move alone, without the set-up that may follow it.
games::Signs play_move(games::Position& position, const Move& move);

/// Takes up the `set_up` of a move or a line. False if that is empty.
bool follow_set_up(games::Position& position, const std::string& fen);

/// Plays the move and any set-up that follows it.
void play_through(games::Position& position, const Move& move);

}  // namespace movetext::record
