#pragma once

#include <optional>
#include <string>

#include "games/position.hpp"
#include "reader/options.hpp"
#include "record/finding.hpp"
#include "syntax/lexer.hpp"

namespace movetext::reader {

struct RefusedMove {
    games::Position& position;  ///< before the move; it is tried out, and left as it was
    const syntax::Token& token;
    games::Refusal refusal;
    const syntax::Lexer& rest;  ///< just after the token
    int dialect = 0;
    int number_base = 0;
    std::optional<syntax::Token> odd_number;  ///< the last move number that was out of step
};

record::Code code_of(games::Refusal refusal);

games::Explanation why_refused(const games::Position& position, std::string_view word, games::Refusal refusal);

/// Says why the move was refused, and what was probably meant.
record::Finding describe_refusal(const RefusedMove& move, const ReadOptions& options);

/// "5. Nf3" or "5... Ne7".
std::string numbered_move(int half_move, std::string_view move);

}  // namespace movetext::reader
