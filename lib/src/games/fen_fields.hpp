#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/side.hpp"

// The fields that the chess-like FENs of several families share.
namespace movetext::games {

/// The ranks from the top, with runs of empty squares as numbers. `cells` is as in a Diagram. `promoted` is empty,
/// or has a `~` at each cell whose man is to be marked so.
std::string write_board_field(std::string_view cells, int files, std::string_view promoted = "");

/// Position::half_move() in a game that White starts. Some programs write 0 for the first move's number.
constexpr int half_move_at(int move_number, Side turn) {
    return 2 * (std::max(move_number, 1) - 1) + static_cast<int>(index(turn));
}

/// By side, the checks that it must still give to win.
using ChecksNeeded = std::array<std::uint8_t, 2>;

/// `3+3` counts the checks still needed, up to `most`; `+0+0` counts those given of the ones needed `at_start`.
std::optional<ChecksNeeded> read_checks_field(std::string_view field, ChecksNeeded at_start, int most);
std::string write_checks_field(ChecksNeeded checks);
/// For Diagram::notes.
std::string checks_note(ChecksNeeded checks);

}  // namespace movetext::games
