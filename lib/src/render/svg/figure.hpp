#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "render/svg/picture.hpp"

namespace movetext::render {

/// What stands on a player's side of the board. Any text may be empty.
struct PlayerBar {
    std::string name;
    std::string move;
    std::string clock;
    std::string score;
    bool to_move = false;
};

/// A position with all that a picture of it shows.
struct Figure {
    games::Diagram diagram;
    std::string title;  ///< for a reader who cannot see the picture
    PictureStyle style;
    std::vector<Mark> marks;
    std::optional<std::array<PlayerBar, 2>> players;  ///< by side
    std::string caption;                              ///< at the foot, if there is one
};

Picture figure_picture(const Figure& figure);

}  // namespace movetext::render
