#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "record/builder.hpp"
#include "record/walker.hpp"

namespace movetext::edit {

/// Valid games of one variant and start, merged. The first move to come in a position is its main line.
class MoveTree {
public:
    /// Whether a game can go into any tree: one that sets up a new position on its way cannot.
    static bool accepts(const record::Game& game);

    MoveTree(const record::Game& first, record::Walker& walker);

    /// Whether the merged game would still be within the limits of a game, so that it can be read again.
    bool has_room_for(const record::Game& game) const;
    void add(const record::Game& game, record::Walker& walker);
    std::size_t games() const { return games_; }

    /// It has the tags that all games agree on, and no result.
    record::Game merged(record::Walker& walker) const;

private:
    using Index = std::uint32_t;  ///< in `branches_`; 0 is the start, and so stands for none

    struct Branch {
        record::Node move;
        Index parent = 0;
        Index first_reply = 0;
        Index next_sibling = 0;
        Index transposes_to = 0;  ///< an earlier branch with the same position, on another line
        std::uint32_t nesting = 0;
        std::vector<record::Node> preface;  ///< comments that open a variation with this move
        std::vector<record::Node> notes;
    };

    void add_line(const record::Game& game, record::Line line, Index from, record::Walker& walker);
    Index reply_to(Index parent, const record::Node& move, std::uint64_t key);
    void add_notes(const record::Game& game, record::Notes notes, Index branch, bool as_preface = false);

    void write_line(Index first, record::Game& game, record::Builder& out, record::Walker& walker) const;
    void write_move(Index branch, record::Game& game, record::Builder& out, record::Walker& walker) const;
    std::string moves_to(Index branch, record::Walker& walker) const;

    record::Game game_;  ///< the tags, the start and the comments' texts
    std::vector<Branch> branches_;
    std::unordered_map<std::uint64_t, Index> positions_;
    std::set<std::pair<Index, std::string>> known_notes_;
    std::size_t games_ = 0;
    std::size_t bytes_ = 0;  ///< no less than its text will take
    std::size_t nesting_ = 0;
};

}  // namespace movetext::edit
