#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/variant.hpp"

namespace movetext::syntax {

/// The first number of a result belongs to the side that moves first in that kind of game.
enum class Outcome : std::uint8_t { open, first_wins, second_wins, draw, both_lose, half_against_none };

/// The standard spelling of a result that closes a game with these forms, such as "1/2-1/2" for "0.5:0.5".
/// The word is in ASCII and has no spaces. Empty if it is no such result.
std::string_view standard_result(std::string_view word, const games::TextForms& forms);

/// A Result tag as standard_result() spells it; one that is no standard result stays as it is.
std::string result_of_tag(std::string_view value, const games::TextForms& forms);

/// What a standard result or a score says.
std::optional<Outcome> outcome_of(std::string_view result);

/// The points of each side, if the result is two numbers: `1/2-0`, `2-0`, or PDN's `1+ - 1-`, `1 1/2 - 1/2`,
/// `1.01-0.99`.
std::optional<std::array<double, 2>> points_of(std::string_view result);

/// Whether other programs too would take it for the end of a game.
bool closes_everywhere(std::string_view result, const games::TextForms& forms);

/// Two counts with a dash between them, such as "34-30".
bool is_score(std::string_view word);

}  // namespace movetext::syntax
