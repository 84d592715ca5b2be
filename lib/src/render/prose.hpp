#pragma once

#include <span>
#include <string>
#include <vector>

namespace movetext::render {

/// Comments as a reader should see them.
struct Prose {
    std::vector<std::string> comments;  ///< none is empty
    bool asks_for_diagram = false;      ///< by `[#]`
};

/// Drops `[%commands]` and `[#]`, and takes pgn-annotate's notes out of their brackets.
Prose plain_prose(std::span<const std::string> comments);

}  // namespace movetext::render
