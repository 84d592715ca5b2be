#pragma once

#include <climits>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "query/repeats/copy.hpp"
#include "query/search/search.hpp"
#include "tools/context.hpp"

namespace movetext::annotate {

/// A game of the reference that reached some position.
struct Precedent {
    int strength = 0;         ///< the sum of both ratings
    std::uint64_t order = 0;  ///< of two as strong, the first in the reference is taken
    std::string caption;
    std::string move;  ///< empty if it ended there
};

/// What the games of the reference did in one position.
struct Precedents {
    struct Choice {
        std::uint64_t games = 0;
        std::uint64_t finished = 0;
        std::uint64_t half_points = 0;  ///< of the side that moved
    };

    std::uint64_t games = 0;
    std::map<std::string, Choice> moves;
    Precedent best;

    void add(const Precedents& others);
};

struct Novelty {
    std::size_t move = 0;  ///< its place in the main line, from 1
    Precedents before;
};

/// Knows what an archive has to say about the openings of the run's games. Its memory grows only with those games.
class Reference {
public:
    /// Reads the run's inputs, and then the archive. Throws UsageError.
    Reference(tools::Context& context, const std::vector<std::string>& paths, std::string notation);

    /// Nothing if the archive has none of the game's positions, or the whole of its opening. Any thread may ask.
    std::optional<Novelty> novelty_of(const record::Game& game, record::Walker& walker) const;

private:
    /// Counts the games that are a copy of one of the run's apart, since they are no precedents of that one.
    struct Known {
        Precedents others;
        std::vector<std::pair<std::size_t, Precedents>> copies;  ///< each with its place in `copies_`
        enum class Stage : std::uint8_t { waiting, asked, settled } stage = Stage::asked;
        std::string fen;  ///< if an index may be asked for it
    };
    struct Book {
        std::unordered_map<std::uint64_t, Known> positions;
        int fewest_men = INT_MAX;
    };
    class BatchFinds;

    void gather_positions(tools::Context& context);
    void consult(tools::Context& context, const std::vector<std::string>& paths);
    void ask_in_rounds(tools::Context& context, const std::vector<std::string>& paths);
    /// Counts the games for the positions that are asked. An index may keep to those that `search` finds.
    void read_archive(tools::Context& context, const std::vector<std::string>& paths, query::Search* search);
    bool is_own_game(const query::PackedCopy& game) const;

    std::string notation_;
    std::map<const games::Variant*, Book> books_;
    std::multimap<std::string, query::PackedCopy, std::less<>> own_games_;  ///< by their stems
    std::vector<query::PackedCopy> copies_;
    /// The positions of each of the run's games, while those are few enough to ask an index about each position.
    std::vector<std::vector<Known*>> lines_;
    bool suits_rounds_ = true;
};

/// Marks the novelty, in place of the mark of an earlier run.
void mark_novelty(record::Game& game, const std::optional<Novelty>& novelty);

}  // namespace movetext::annotate
