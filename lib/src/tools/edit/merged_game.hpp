#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "record/move_tree.hpp"
#include "tools/edit/merged_notes.hpp"

namespace movetext::edit {

/// Valid games of one variant and start, merged. The first move to come in a position is its main line.
class MergedGame {
public:
    /// Whether a game can go into any tree: one that sets up a new position on its way cannot.
    static bool accepts(const record::Game& game);

    MergedGame(const record::Game& first, record::Walker& walker);

    /// Whether the merged game would still be within the limits of a game, so that it can be read again.
    bool has_room_for(const record::Game& game) const;
    void add(const record::Game& game, record::Walker& walker);
    bool has_joined_lines() const { return games_ > 1 || joined_; }

    /// It has the tags that all games agree on, and a result only if it is one game that ends as before.
    /// Nothing can be added afterwards.
    record::Game merged(record::Walker& walker);

private:
    using Id = record::MoveTree::Id;
    using Place = record::MoveTree::Place;

    /// What is known of each move of the tree.
    struct Facts {
        Id transposes_to = 0;  ///< an earlier move with the same position, on another line
        std::uint32_t depth = 0;
        std::uint32_t nesting = 0;
    };

    void add_line(const record::Game& game, record::Line line, Id from, record::Walker& walker);
    Id reply_to(Id parent, const record::Node& move, std::uint64_t key);
    void add_notes(const record::Game& game, record::Notes notes, Id move, games::Side mover,
                   Place place = Place::after);
    std::vector<std::string> comments_at(Id move, Place place) const;
    void note_transpositions(record::Walker& walker);
    std::string moves_to(Id move, record::Walker& walker) const;

    record::Game game_;  ///< the tags, the start and the comments' texts
    record::MoveTree tree_;
    std::vector<Facts> facts_{1};
    std::vector<Id> line_{0};  ///< by depth, the moves that lead to the one being added
    std::unordered_map<std::uint64_t, Id> positions_;
    std::map<std::pair<Id, Place>, MergedNotes> notes_;
    std::set<std::pair<Id, std::uint32_t>> glyphs_;
    std::size_t games_ = 0;
    bool joined_ = false;
    Id first_end_ = 0;       ///< of the first game's main line
    std::size_t bytes_ = 0;  ///< no less than its text will take
    std::size_t nesting_ = 0;
};

}  // namespace movetext::edit
