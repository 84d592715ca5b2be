#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "query/repeats/copy.hpp"
#include "query/search/target.hpp"

// What the two ways to consult a reference share: reading it, and asking its index.
namespace movetext::annotate {

/// A game of the reference that reached some position.
struct Precedent {
    int strength = 0;         ///< the sum of both ratings
    std::uint64_t order = 0;  ///< of two as strong, the first in the reference is taken
    std::string move;         ///< empty if it ended there
    std::string caption;

    /// Of a game that has the tags of its ratings, without the caption. `file` counts those of the reference.
    static Precedent of(const record::Game& game, std::uint64_t file, std::string move);
    static std::uint64_t order_of(std::uint64_t file, std::uint64_t game) { return file << 40 | game; }
    static std::string caption_of(const record::Game& game);
};

/// What the games of the reference did in one position.
struct Precedents {
    struct Choice {
        std::uint64_t games = 0;
        std::uint64_t finished = 0;
        std::uint64_t half_points = 0;  ///< of the side that moved

        static Choice of(const record::Game& game, games::Side turn);
    };

    std::uint64_t games = 0;
    std::map<std::string, Choice> moves;
    Precedent best{.strength = -1};

    /// The move is empty for games that ended there.
    void count(const std::string& move, const Choice& choice);
    /// Makes it the best if it is better, and says whether it was.
    bool offer(Precedent game);
    void add(const Precedents& others);
};

struct Novelty {
    std::size_t move = 0;  ///< its place in the main line, from 1
    Precedents before;
};

struct OpeningPosition {
    std::uint64_t key = 0;
    std::size_t next_move = 0;  ///< its place in the main line, from 1; 0 if no move follows
    // Only for an index.
    std::string next_word;
    query::Target target;
};

/// From the start to one half-move past the opening. It leaves the walker there.
std::vector<OpeningPosition> opening_positions(const record::Game& game, record::Walker& walker, bool for_index);

/// What tells the copies of a game, which are no precedents of it.
struct Identity {
    /// In half-moves. Two players may well reach an earlier position twice.
    static constexpr std::size_t shortest_transposed = 20;

    query::PackedCopy copy;
    /// The keys of its opening_positions() from then on. Of two copies in other move orders, one has the other's last.
    std::vector<std::uint64_t> late_keys;

    static Identity of(const record::Game& game, record::Walker& walker);
    /// For a caller that has its opening_positions().
    static Identity of(const record::Game& game, record::Walker& walker, std::span<const OpeningPosition> positions);
    /// The part of the key that all copies in one move order share.
    std::string_view stem() const { return unpacked().stem(); }
    bool is_plain_copy_of(const Identity& other) const;
    bool is_copy_of(const Identity& other) const;
    /// Whether the moves alone would allow that.
    bool may_be_copy_of(const Identity& other) const;

private:
    query::Copy unpacked() const;
    bool ends_within(const Identity& other) const;
    bool is_transposed_copy_of(const Identity& other) const;
};

}  // namespace movetext::annotate
