#pragma once

#include <span>
#include <string>
#include <vector>

#include "record/game.hpp"

namespace movetext::render {

/// Comments as a reader should see them.
struct Prose {
    std::vector<std::string> comments;  ///< none is empty
    bool asks_for_diagram = false;      ///< by `[#]`
};

/// As Game::comments(), but with a line feed between paragraphs.
std::vector<std::string> comments_in_paragraphs(const record::Game& game, record::Notes notes);

/// Drops `[%commands]` and `[#]`, and takes pgn-annotate's notes out of their brackets.
Prose plain_prose(std::span<const std::string> comments);

}  // namespace movetext::render
