#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "render/game_card.hpp"
#include "render/svg/figure.hpp"
#include "tools/replay/replay.hpp"

// What a picture says about a position.
namespace movetext::tools {

/// Each side's time left, in milliseconds.
using Clocks = std::array<std::optional<std::int64_t>, 2>;

/// Must see each scene of a game in turn.
void follow_clocks(const render::Scene& scene, Clocks& clocks);

render::Figure scene_figure(const render::Scene& scene, const Clocks& clocks, const ReplayOptions& options);

}  // namespace movetext::tools
