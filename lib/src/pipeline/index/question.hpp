#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/index/reach.hpp"
#include "query/search/search.hpp"

namespace movetext::pipeline::index {

/// How much a job needs of a game.
enum class Detail : std::uint8_t {
    count,  ///< nothing, if the game is sure to match: Contents::unseen_matches counts it
    tags,   ///< its tags and its verdict
    moves,  ///< and its main line
    whole,  ///< all of it, read from the source
};

/// Positions of one variant, for a job that needs no more of a game than its verdict, the last of them that it reaches,
/// and the move that it plays there. Any thread may call the functions.
struct Landmarks {
    const games::Variant* variant = nullptr;
    std::function<bool(const games::Position&)> has;
    std::function<bool(const games::Position&)> may_follow;  ///< false only if none can come later
    std::size_t games_wanted = 0;  ///< the job sees at least the first so many games of each position and move
};

/// What a job asks of an index. The job sees every game that may match, and has to test it as it would without an
/// index. What the pointers and functions refer to must outlive the run.
struct Question {
    /// Without one, every game matches. ReadOptions::wanted must be its may_match(), or else not be set.
    query::Search* search = nullptr;
    bool search_selects = false;  ///< the games that fail its `where` are no part of the run, like those not selected
    Detail detail = Detail::moves;
    /// Those that the job reads beside the search's, in any letter case; by default all.
    std::optional<std::vector<std::string>> tags;
    /// For Detail::tags: the variants whose moves are needed all the same.
    std::function<bool(const games::Variant&)> needs_moves;
    /// A position that the games must reach too. Its games may come summed up, as Contents::totals. Games with
    /// variations are always given, so that the job can say how many there are.
    std::function<const query::MadePattern&(const games::Variant&)> explored;
    /// With these, a game may stand for others: see Contents::likes.
    std::optional<Landmarks> landmarks;
    /// For Detail::moves: how much of a main line the job reads, if not all of it.
    std::function<Reach(const games::Variant&)> reach;
    /// For Detail::moves: the games that are read whole all the same. Any thread may call it.
    std::function<bool(const record::Game&)> needs_text;
    bool may_stop = false;  ///< the job may set Batch::final_game

    bool reads_source() const { return detail == Detail::whole || needs_text; }
    /// False if it needs what no index holds, or if an index would save nothing.
    bool suits_index(bool selects_all) const {
        const bool asks_nothing = search == nullptr || (search->where().operands.empty() && !search->has_patterns());
        if (detail == Detail::whole && asks_nothing && selects_all && !explored) return false;
        return search == nullptr || (!search->options().matching.variations && search->needs() != query::Needs::notes);
    }
};

}  // namespace movetext::pipeline::index
