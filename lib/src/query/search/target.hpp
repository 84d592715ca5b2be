#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/position.hpp"

namespace movetext::query {

/// What an index lists a position under. Each is a sum over the men, so that a move changes it by a few terms. Indexes
/// store them, so a change needs a new index format.
struct BoardHashes {
    std::uint32_t board = 0;
    std::uint32_t structure = 0;  ///< of the material and the pawns' squares

    static BoardHashes of(const games::Position& position);
    /// The term of one man. `kind` is his place in a material.
    static BoardHashes of_man(std::size_t kind, bool is_pawn, games::Cell cell);

    friend BoardHashes operator+(BoardHashes a, BoardHashes b) {
        return {a.board + b.board, a.structure + b.structure};
    }
    friend BoardHashes operator-(BoardHashes a, BoardHashes b) {
        return {a.board - b.board, a.structure - b.structure};
    }
};

/// A byte for White's number and one for Black's, for each kind of man of the layout.
std::string material_of(const games::Position& position);

/// What is sure about each position that a search accepts. By default, nothing.
struct Target {
    std::optional<BoardHashes> board;
    std::optional<std::uint64_t> key;  ///< if the search accepts just the positions with this key
    /// If the search accepts just the positions of whose material_of() this holds.
    std::function<bool(std::string_view)> material;
    int fewest_men = 0;
    int most_men = INT_MAX;

    static Target with_board_of(const games::Position& position);
};

inline int count_men(const games::Position& position) {
    return (position.cells_of(games::Side::white) | position.cells_of(games::Side::black)).count();
}

}  // namespace movetext::query
