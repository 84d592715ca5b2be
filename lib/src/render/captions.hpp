#pragma once

#include <array>
#include <string>

#include "games/position.hpp"
#include "record/commands.hpp"
#include "record/walker.hpp"

// Words about a game, for every kind of display. They hold users' text as it is: the display escapes it.
namespace movetext::render {

/// The first mover, then the other side.
std::array<games::Side, 2> sides_in_order(const record::Game& game);

/// "Adler (2210)"; empty if the record names nobody.
std::string player_caption(const record::Game& game, games::Side side);

/// "Adler – Berg", or "Game 3" if the record names neither.
std::string players_caption(const record::Game& game, bool ascii = false);

/// Event, site, date and round, as far as they are known.
std::string event_caption(const record::Game& game);

/// The result, and how it came about as far as the final position or the Termination tag says.
std::string result_caption(const record::Game& game, const games::Position& final_position);

/// A move that can be shown without its position.
struct ShownMove : record::Ply {
    std::string spelled;
};

/// The move that the walker is visiting. Its `half_move` is odd for the second player, even after a pass in Othello.
ShownMove shown_move(const record::Ply& ply, record::Walker& walker, games::Notation notation);

/// The move with its glyphs, such as "Ne7?! ±".
std::string glyphed_move(const ShownMove& move, bool ascii = false);

/// "5... Ne7?!".
std::string numbered_move(const ShownMove& move, bool ascii = false);

/// "2:59" or "1:00:05".
std::string clock_caption(std::int64_t milliseconds);

/// "+0.30" or "#-3".
std::string evaluation_caption(const record::Evaluation& evaluation);

/// The finding at which the main line stops, if there is one.
const record::Finding* main_line_error(const record::Game& game);

}  // namespace movetext::render
