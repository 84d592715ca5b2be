#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "record/walker.hpp"

// Edits that keep a part of a valid game's moves.
namespace movetext::edit {

/// Half-moves, counted from 1 in the record.
struct PlyRange {
    std::size_t first = 1;
    std::size_t last = SIZE_MAX;

    /// `12-30`, `12-` or `-30`. Throws UsageError.
    static PlyRange parse(std::string_view written);
};

/// Variations are cut at the same half-move as the main line. False if the game has nothing outside the range.
bool keep_plies(record::Game& game, PlyRange range, record::Walker& walker);

/// Visits a game for each line of the tree: the main line, and then the others in the order of the text. The visitor
/// says whether to go on.
void for_each_line(const record::Game& game, const std::function<bool(const record::Game&)>& visit);

/// For a game that no longer ends where the players ended it.
void leave_unfinished(record::Game& game);

}  // namespace movetext::edit
