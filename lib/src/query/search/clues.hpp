#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <span>
#include <vector>

#include "record/walker.hpp"

namespace movetext::query {

/// A Bloom filter of the material and the pawn structures that a game went through. It tells most games that never
/// reached a position from those that may have. Indexes store it, so a change needs a new index format.
struct StructureFilter {
    std::array<std::uint64_t, 4> bits{};

    /// `counts` has White's number and then Black's for each kind of man of the layout.
    void add_material(const games::Layout& layout, std::span<const int> counts, bool with_pawns);
    void add_position(const games::Position& position);

    bool includes(const StructureFilter& part) const {
        return ((part.bits[0] & ~bits[0]) | (part.bits[1] & ~bits[1]) | (part.bits[2] & ~bits[2]) |
                (part.bits[3] & ~bits[3])) == 0;
    }
};

/// What an index notes about a main line.
struct LineSummary {
    StructureFilter outline;
    int first_men = 0;
    int fewest_men = 0;

    /// The game must have a board.
    static LineSummary of(const record::Game& game, record::Walker& walker);
};

/// What is sure about a position that a search would accept.
struct PositionClue {
    StructureFilter outline;
    int fewest_men = 0;
    int most_men = INT_MAX;

    static PositionClue of(const games::Position& position);
    bool may_lie_on(const LineSummary& course) const {
        return course.fewest_men <= most_men && course.outline.includes(outline);
    }
};

}  // namespace movetext::query
