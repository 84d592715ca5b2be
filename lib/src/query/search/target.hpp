#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/position.hpp"

namespace movetext::query {

/// What an index lists a position under. Indexes store these, so a change needs a new index format.
class Structure {
public:
    /// Follows any change of the position.
    void count_men(const games::Position& position);
    /// Follows a move that has taken one man of this letter, and changed no other.
    void take_man(const games::Position& position, char letter);
    /// Follows a change that has left the material as it was.
    void place_pawns(const games::Position& position);

    /// A byte for White's number and one for Black's, for each kind of man of the layout.
    std::string_view material() const { return material_; }
    /// Of the material and the pawns' squares.
    std::uint64_t hash() const { return hash_; }
    /// Of those and the squares that each side holds.
    std::uint64_t board_hash(const games::Position& position) const;

private:
    void hash_material();

    std::string material_;
    std::string letters_;  ///< of its bytes
    std::string pawn_letters_;
    std::uint64_t material_hash_ = 0;
    std::uint64_t hash_ = 0;
};

/// What is sure about each position that a search accepts. By default, nothing.
struct Target {
    struct Board {
        std::uint64_t structure = 0;
        std::uint64_t hash = 0;
    };

    std::optional<Board> board;
    std::optional<std::uint64_t> key;  ///< if the search accepts just the positions with this key
    /// If the search accepts just the positions of whose Structure::material() this holds.
    std::function<bool(std::string_view)> material;
    int fewest_men = 0;
    int most_men = INT_MAX;

    static Target with_board_of(const games::Position& position);
};

inline int count_men(const games::Position& position) {
    return (position.cells_of(games::Side::white) | position.cells_of(games::Side::black)).count();
}

}  // namespace movetext::query
