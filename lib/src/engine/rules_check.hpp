#pragma once

#include "engine/engine.hpp"

namespace movetext::engine {

/// Throws UnknownGame unless the engine plays a game from a rules file by the same rules as we do. Fairy-Stockfish
/// passes over a key that it does not know, and keeps its own game of the same name, without a word.
/// The engine must have been set to the game.
void check_defined_game(Engine& engine, const Setup& setup, const games::Variant& variant);

}  // namespace movetext::engine
