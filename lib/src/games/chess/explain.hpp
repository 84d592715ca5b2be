#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/chess/state.hpp"
#include "games/chess/written.hpp"
#include "games/rules.hpp"

namespace movetext::games::chess {

using History = std::span<const Step<State, Move>>;

/// Why a word is no chess move in any position.
std::string why_unreadable(std::string_view word, int dialect);

/// Why the written move cannot be played after the last of the steps.
std::string why_illegal(History history, const Written& written);

}  // namespace movetext::games::chess
