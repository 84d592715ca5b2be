#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "record/game.hpp"

// The classes of time controls that lichess uses.
namespace movetext::query {

/// The fastest comes first.
inline constexpr std::array<std::string_view, 6> speed_names{"ultrabullet", "bullet",    "blitz",
                                                             "rapid",       "classical", "correspondence"};

std::optional<std::string_view> speed_of(const record::Game& game);

/// False where only the clocks can tell whether TimeControl is in seconds or, as in broadcasts, in minutes.
bool tags_settle_speed(const record::Game& game);

}  // namespace movetext::query
