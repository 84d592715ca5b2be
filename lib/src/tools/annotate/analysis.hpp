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

/// The place among the legal moves of a move as an engine writes it.
std::optional<std::size_t> find_engine_move(const games::Position& position, const std::string& move);

/// Asks the engine, which must be ready for a new game, about each position. Throws an engine::Failure. Nothing if
/// a Deadline hears a signal meanwhile.
std::optional<Analysis> analyse(const record::Game& game, record::Walker& walker, engine::Engine& engine);

}  // namespace movetext::annotate
