#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "record/walker.hpp"
#include "tools/annotate/chances.hpp"

namespace movetext::annotate {

struct AnalysedMove {
    ScoredMove scores;
    bool chosen = true;  ///< false for a null move or a forced pass, which says nothing about its player
    bool wins = false;   ///< it ends the game with a winner, so there is nothing left to evaluate
    std::optional<Fault> fault;
    std::vector<record::Node> better;  ///< for a fault: the moves that the engine would have played
    std::string best;                  ///< the first of them, as it is written
};

struct Analysis {
    std::string engine;                 ///< its name and limits
    std::vector<AnalysedMove> moves;    ///< one for each move of the main line
    std::vector<record::Game> puzzles;  ///< if they were asked for
};

/// Plays a move as an engine writes it, and appends it to the line. False if it is not legal.
bool play_engine_move(games::Position& position, const std::string& move, std::vector<record::Node>& line);

/// Asks the engine, which must be ready for a new game, about each position. Throws an engine::Failure. Nothing if
/// a Deadline hears a signal meanwhile.
std::optional<Analysis> analyse(const record::Game& game, record::Walker& walker, engine::Engine& engine);

}  // namespace movetext::annotate
