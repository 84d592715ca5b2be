#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/chess/san_parse.hpp"
#include "games/chess/state.hpp"
#include "games/rules.hpp"

namespace movetext::games::chess {

using History = std::span<const Step<State, Move>>;

/// Why a word is no chess move in any position.
std::string why_unreadable(std::string_view word, int dialect);

/// Why the written move cannot be played after the last of the steps.
std::string why_illegal(History history, const Written& written);

// The parts of why_illegal, for variants with laws of their own.
std::string why_no_castling(History history, bool kingside);
/// For a move that would be legal but for the mover's king.
std::string why_unsafe(const State& state, Move move);
/// For a move that is blocked or unsafe.
std::string why_hindered(const State& state, Role role, Square from, Square to);
/// For a move at whose square no man of the written kind and origin aims.
std::string why_unreachable(History history, const Written& written);
/// For a move that would be legal with another promotion, or with none.
std::string why_bad_promotion(const Written& written);

}  // namespace movetext::games::chess
