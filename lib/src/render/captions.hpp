#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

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

/// How a list or a page introduces a game. A part is empty if the record does not give it.
struct Heading {
    std::string title;       ///< the name of a study's chapter, or else the players, or else the event
    std::string details;     ///< what the title leaves unsaid of players, event, site, date and round
    std::string collection;  ///< the study or event
};

Heading heading_of(const record::Game& game);

/// "crazyhouse" or "russian draughts"; empty for standard chess.
std::string variant_caption(const games::Variant& variant);

/// The parts that are not empty.
std::string joined_parts(std::vector<std::string> parts, std::string_view separator = ", ");

/// Whether the Orientation tag asks for Black at the bottom.
bool seen_from_black(const record::Game& game);

/// As far as the final position or the Termination tag says; else empty.
std::string how_it_ended(const record::Game& game, const games::Position& final_position);

/// "1-0, checkmate". For a game without a result it is "checkmate", or "*" if the board decides nothing.
std::string result_caption(const record::Game& game, const games::Position& final_position);

/// A move that can be shown without its position.
struct ShownMove : record::Ply {
    std::string spelled;
    bool forces_pass = false;  ///< the other side has no reply, as happens in Othello
};

/// The move that the walker is visiting.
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
