#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/batch.hpp"
#include "query/search/clues.hpp"
#include "reader/options.hpp"

// A block of an index holds what reading one chunk gave, without comments and variations:
//
//     the text between games   how many pieces, their kinds, and the findings about them
//     five dictionaries        verdicts, tags, set-ups, and the moves at even and at odd steps, each commonest first
//     the games                each with its verdict, place, half-moves and course, then its tags, moves and findings
//
// Verdicts, tags and moves are written as their numbers in the dictionaries.
namespace movetext::games {
class Catalog;
}

namespace movetext::pipeline {
struct Contents;
}

namespace movetext::pipeline::index {

/// Which games of one variant a job needs to see, and how much of their moves.
struct GameFilter {
    /// A game must offer one prospect of each list.
    std::vector<std::vector<query::PositionClue>> prospects;
    bool needs_moves = true;
    int fewest_men = 0;  ///< the moves are needed only while so many men are left
};

/// What a job needs of an index. Any thread may call the functions.
struct Request {
    std::optional<std::vector<std::string>> tags;  ///< in any letter case; by default all
    std::function<GameFilter(const games::Variant&)> sieve;
    /// If it is set, the job needs only the games of which it holds.
    std::function<bool(const record::Game&, std::string_view file, record::Walker&)> picks;
    bool whole = false;              ///< the games that it picks are read from the source
    bool counts_variations = false;  ///< a game that has variations is needed, whatever the sieve says
};

/// The batch must hold all games of its chunk, replayed.
std::string pack_block(const Batch& batch, const games::Catalog& catalog, const reader::ReadOptions& options);

/// A game that is needed whole, and where it lies in the block's text.
struct WholeGame {
    std::size_t index = 0;  ///< in the contents
    std::size_t offset = 0;
};

struct Unpacking {
    const games::Catalog& catalog;
    const reader::ReadOptions& options;
    const Request& demand;
    std::string_view file;
    record::Walker& walker;
    std::uint64_t games_before = 0;
};

/// Fills the contents as reading the chunk would, but only counts the games that the job does not need. Games and lines
/// are counted from the start of the document. The games point into `block`.
std::vector<WholeGame> unpack_block(std::string_view block, const Unpacking& unpacking, Contents& contents);

// Of a verdict in a block.
namespace flag {
inline constexpr unsigned valid = 1;
inline constexpr unsigned valid_by_tags = 2;
inline constexpr unsigned has_board = 4;
inline constexpr unsigned has_set_ups = 8;
inline constexpr unsigned has_findings = 16;
inline constexpr unsigned has_variations = 32;
}  // namespace flag

/// A move in a dictionary is its code above its signs. A set-up is its number above signs that no move has.
inline constexpr std::size_t step_bytes = 5;
inline constexpr games::Signs set_up_signs = 0xFF;

}  // namespace movetext::pipeline::index
