#pragma once

#include "reader/report.hpp"
#include "syntax/lexer.hpp"
#include "syntax/tags.hpp"

namespace movetext::reader {

/// Where a game departs from export form in ways that need no board. Each kind is reported once.
/// The lexer stands at the start of the movetext.
void check_style(std::string_view text, text::Span game, const syntax::TagBlock& block, syntax::Lexer lexer,
                 const games::Variant& variant, int first_half_move, Report& report);

}  // namespace movetext::reader
