#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "record/builder.hpp"
#include "record/limits.hpp"
#include "record/walker.hpp"

namespace movetext::record {

/// Moves with links to their replies. A game's flat array is quick to read in order; this form is for adding moves in
/// any order, as decoders and merging do, and for stepping about.
class MoveTree {
public:
    /// Moves count from 1 as they are added. The start is no reply to anything, so in a link 0 stands for none.
    using Id = std::uint32_t;
    static constexpr Id start = 0;
    enum class Place : std::uint8_t { before, glyph, after };

    struct Branch {
        Node move;
        Id parent = 0;
        Id first_reply = 0;  ///< which continues the line
        Id last_reply = 0;
        Id alternative = 0;  ///< the parent's next reply
        // Only in a tree that shows a game:
        Move source;
        std::optional<Line> variation;  ///< that this move opens
    };

    MoveTree() = default;
    /// Shows a game, which must outlive it. The main line comes first, and every move follows its parent and precedes
    /// its alternative. The notes stay in the game.
    explicit MoveTree(const Game& game);

    void clear();
    /// The first move that is added after `parent` continues its line, and the others are variations.
    Id add(Id parent, const Node& move) {
        const auto added = static_cast<Id>(branches_.size());
        // Field by field, as a copy of the whole would wait for the stores that have just made it.
        Branch& branch = branches_.emplace_back();
        branch.move = move;
        branch.parent = parent;
        Branch& before = branches_[parent];
        (before.first_reply == 0 ? before.first_reply : branches_[before.last_reply].alternative) = added;
        return before.last_reply = added;
    }
    /// A note on `start` comes before the game.
    void annotate(Id move, Place place, const Node& note) { notes_.push_back({move, place, note}); }

    const Branch& operator[](Id move) const { return branches_[move]; }
    Id last_added() const { return static_cast<Id>(branches_.size() - 1); }
    std::optional<Id> find_reply(Id parent, games::MoveCode code) const;
    std::vector<Id> replies(Id parent) const;
    /// The moves from the start, ending with this one.
    std::vector<Id> path_to(Id move) const;
    Id end_of_line(Id from = start) const;
    /// It is past the limits of a game, as the move loop will say, so adding more would only waste memory.
    bool is_full() const { return branches_.size() > limits::game_plies + 2 * limits::line_plies; }

    /// In a tree that shows a game: plays the move, on a walker that stands at its parent.
    Ply play(Id move, Walker& walker) const;

    /// Appends the moves and notes in PGN's order, where a variation stands right after the move that it replaces.
    void write(std::vector<Node>& nodes);

private:
    struct Note {
        Id move;
        Place place;
        Node node;
    };

    void write_move(Id move, Builder& builder) const;

    std::vector<Branch> branches_{1};
    std::vector<Note> notes_;
};

}  // namespace movetext::record
