#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/position.hpp"

namespace movetext::query {

enum class Phase : std::uint8_t { opening, middlegame, endgame };

inline constexpr std::array<std::string_view, 3> phase_names{"opening", "middlegame", "endgame"};

/// The phase along one line of play. Each step is looked at once, so the line may only grow.
class PhaseTracker {
public:
    Phase at(const games::Position& position);

    /// What the rules for the phases look at.
    struct Census {
        int men = 0;
        int pieces = 0;  ///< neither kings nor pawns; in xiangqi those that attack, and in draughts the kings
        std::array<int, 2> at_home{};  ///< by side: its men on its first rank
    };

private:
    std::optional<Census> usual_start_;
    std::size_t next_step_ = 0;
    Phase phase_ = Phase::opening;
};

}  // namespace movetext::query
