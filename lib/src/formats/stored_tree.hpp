#pragma once

#include <cstdint>
#include <vector>

#include "record/builder.hpp"
#include "record/limits.hpp"

namespace movetext::formats {

/// Takes moves in the order in which a format stores them, and gives them in PGN's order, where a variation stands
/// right after the move that it replaces.
class StoredTree {
public:
    /// Moves count from 1 as they are added.
    using Id = std::uint32_t;
    static constexpr Id start = 0;
    enum class Place : std::uint8_t { before, glyph, after };

    void clear();
    /// The first move that is added after `parent` continues its line, and the others are variations.
    Id add(Id parent, const record::Node& word);
    /// A note on `start` comes before the game.
    void annotate(Id move, Place place, const record::Node& note) { notes_.push_back({move, place, note}); }

    Id last_added() const { return static_cast<Id>(moves_.size() - 1); }
    Id end_of_main_line() const;
    /// It is past the limits of a game, as the move loop will say, so adding more would only waste memory.
    bool is_full() const { return moves_.size() > record::limits::game_plies + 2 * record::limits::line_plies; }

    void write(std::vector<record::Node>& draft);

private:
    struct Move {
        record::Node word;
        Id first_reply = 0;
        Id last_reply = 0;
        Id alternative = 0;
    };
    struct Note {
        Id move;
        Place place;
        record::Node node;
    };

    void write_move(Id move, record::Builder& builder) const;

    std::vector<Move> moves_{1};
    std::vector<Note> notes_;
};

}  // namespace movetext::formats
