#pragma once

#include <optional>
#include <vector>

#include "record/move_tree.hpp"

namespace movetext::formats {

/// Where in a game's tree a finding is shown.
struct FindingPlace {
    /// For a refused move, the position in which it was tried. None for a finding about the tags.
    std::optional<record::MoveTree::Id> node;
    /// In a variation that has no legal move: the move that the variation would replace.
    std::optional<record::MoveTree::Id> instead;
};

/// A place for each of the game's findings, from where it and the moves stand in the text.
std::vector<FindingPlace> place_findings(const record::Game& game, const record::MoveTree& tree);

}  // namespace movetext::formats
