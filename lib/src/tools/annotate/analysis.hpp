#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "record/game.hpp"
#include "tools/annotate/chances.hpp"

namespace movetext::annotate {

struct AnalysedMove {
    ScoredMove scores;
    bool chosen = true;  ///< false for a null move or a forced pass, which says nothing about its player
    bool wins = false;   ///< it ends the game with a winner, so there is nothing left to evaluate
    std::optional<Fault> fault;
    record::Line better;  ///< for a fault: what the engine would have played
};

struct Analysis {
    std::string engine;               ///< its name and limits
    std::vector<AnalysedMove> moves;  ///< one for each move of the main line
};

/// Asks the engine, which must be ready for a new game, about each position. Throws an engine::Failure.
Analysis analyse(const record::Game& game, engine::Engine& engine);

}  // namespace movetext::annotate
