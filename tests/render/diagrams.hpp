#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/board/diagram.hpp"

namespace movetext::test {

/// A diagram of a made-up game, from its rows, the top one first.
inline games::Diagram diagram_of(games::Surface surface, const std::vector<std::string>& rows) {
    using games::Shape;
    const std::vector<games::PieceKind> pieces{
        {'K', "king", Shape::king, 0},
        {'A', "archbishop", Shape::lettered, 7},
        {'M', "man", Shape::man, 1},
        {'C', "crowned man", Shape::crowned, 3},
        {'D', "disc", Shape::disc, 1},
        {'G', "general", Shape::tablet, 0, {"帥", "將"}},
        {'H', "horse", Shape::tablet, 4, {"馬", "馬"}},
    };
    games::Diagram diagram{.layout = std::make_shared<games::Layout>(games::Layout::lettered(
                               static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), surface, pieces))};
    for (const std::string& row : rows) diagram.cells.insert(0, row);
    return diagram;
}

}  // namespace movetext::test
