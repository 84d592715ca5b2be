#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/game_card.hpp"
#include "tools/replay/figures.hpp"
#include "tools/replay/replay.hpp"

namespace movetext::tools {

/// What is to be shown of some games: text, or boards for the one picture.
struct Shown {
    std::string text;
    std::vector<render::Figure> boards;
};

/// Turns games and positions into what pgn-replay's options ask for.
struct ReplayDisplay {
    const ReplayOptions& options;
    render::BoardStyle style;
    std::optional<std::size_t> width;  ///< of the terminal, if the output is one

    void add_game(const record::Game& game, record::Walker& walker, Shown& shown) const;
    void add_scene(const render::Scene& scene, Shown& shown, const Clocks& clocks = {}) const;

    /// Boards in text each open with a blank line, which the very first must lose.
    bool draws_text() const { return options.format == BoardFormat::text && !options.legal && !options.perft; }
};

}  // namespace movetext::tools
