#pragma once

#include <memory>

#include "games/chess/rules.hpp"
#include "games/chess/short_cut.hpp"
#include "games/ruled_position.hpp"

// The variants that chess servers offer. Each has a file of its own.
namespace movetext::games::chess {

std::unique_ptr<Position> start_crazyhouse(const Variant& variant);
std::unique_ptr<Position> start_atomic(const Variant& variant);
std::unique_ptr<Position> start_antichess(const Variant& variant);
std::unique_ptr<Position> start_suicide(const Variant& variant);
std::unique_ptr<Position> start_giveaway(const Variant& variant);
std::unique_ptr<Position> start_three_check(const Variant& variant);
std::unique_ptr<Position> start_king_of_the_hill(const Variant& variant);
std::unique_ptr<Position> start_racing_kings(const Variant& variant);
std::unique_ptr<Position> start_horde(const Variant& variant);

}  // namespace movetext::games::chess
