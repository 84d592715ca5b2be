#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "pipeline/index/reading/cursor.hpp"
#include "tools/annotate/precedents.hpp"

namespace movetext::annotate {

/// One of the run's games, with the last position of its opening that indexes have shown so far.
struct Inquiry {
    const games::Variant* variant = nullptr;
    Identity game;
    std::vector<OpeningPosition> positions;
    std::vector<query::BoardHashes> boards;  ///< of those, close together

    std::size_t known = 0;  ///< among the positions; no earlier one is asked for any more
    Precedents before;      ///< at that one
    bool met_copy = false;

    /// The reference has the whole of the opening.
    bool is_settled() const { return before.games > 0 && positions[known].next_move == 0; }
};

/// Adds what the index of the reference's file with this number has to say. False if it cannot tell a game from a copy
/// without its text, or has a copy in another move order, which its totals would count. Throws io::Error on damage.
bool ask_index(const pipeline::index::Lookup& lookup, std::uint64_t file, std::span<Inquiry> inquiries);

}  // namespace movetext::annotate
