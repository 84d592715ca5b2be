#pragma once

#include "record/game.hpp"
#include "tools/annotate/analysis.hpp"

namespace movetext::annotate {

/// Writes an analysis into its game: evaluations, faults with the better lines, and how well each side played.
/// It replaces the review of an earlier run.
void add_review(record::Game& game, const Analysis& analysis);

/// Whether the game ends with the summary of a review by this engine, as Analysis::engine describes it.
bool has_review_by(const record::Game& game, const std::string& engine);

}  // namespace movetext::annotate
