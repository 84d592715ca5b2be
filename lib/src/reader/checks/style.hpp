#pragma once

#include "reader/report.hpp"
#include "record/game.hpp"
#include "syntax/lexer.hpp"

namespace movetext::reader {

/// Whether the seven tags of export form are there, in their order.
void check_roster(const record::Game& game, Report& report);

/// Where a game's text departs from export form in ways that need no board. Each kind is reported once.
/// The lexer stands at the start of the movetext.
void check_text_style(const record::Game& game, syntax::Lexer lexer, int first_half_move, Report& report);

}  // namespace movetext::reader
