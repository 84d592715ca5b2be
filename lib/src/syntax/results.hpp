#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/variant.hpp"

namespace movetext::syntax {

/// The first number of a result belongs to the side that moves first in that kind of game.
enum class Outcome : std::uint8_t { open, first_wins, second_wins, draw, both_lose };

/// The standard spelling of a result that closes a game with these forms, such as "1/2-1/2" for "0.5:0.5".
/// The word is in ASCII and has no spaces. Empty if it is no such result.
std::string_view standard_result(std::string_view word, const games::TextForms& forms);

/// A Result tag as standard_result() spells it; one that is no standard result stays as it is.
std::string result_of_tag(std::string_view value, const games::TextForms& forms);

/// What a standard result or a score says.
std::optional<Outcome> outcome_of(std::string_view result);

/// Two counts with a dash between them, such as "34-30".
bool is_score(std::string_view word);

}  // namespace movetext::syntax
