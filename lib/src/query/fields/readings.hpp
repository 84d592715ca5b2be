#pragma once

#include <cstdint>
#include <optional>

#include "query/fields/fields.hpp"
#include "query/fields/phase.hpp"
#include "record/commands.hpp"

// What the clocks and evaluations of a game say about the move at which a subject stands.
namespace movetext::query {

/// From 0 to 100, and 50 for a level position, by the formula of lichess.
double win_percent(int centipawns);

const record::Commentary& commentary_at(const Subject& subject);

/// In milliseconds: the written time, or else what the mover's clocks show.
std::optional<std::int64_t> time_spent(const Subject& subject);

/// The points of win_percent() that the mover lost.
std::optional<double> chances_lost(const Subject& subject);

Phase phase_at(const Subject& subject);

}  // namespace movetext::query
