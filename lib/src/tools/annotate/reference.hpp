#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "query/search/horizon.hpp"
#include "tools/annotate/precedents.hpp"
#include "tools/context.hpp"

namespace movetext::annotate {

struct Inquiry;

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
        bool ends_opening = false;  ///< of one of our games, which a copy may reach by other moves
    };
    struct Book {
        std::unordered_map<std::uint64_t, Known> positions;
        query::Horizon horizon;
    };
    class BatchFinds;

    /// Gives the games to ask an index about, unless they are too many.
    std::vector<Inquiry> gather_positions(tools::Context& context);
    /// False unless every file has an index that can answer.
    bool ask_indexes(tools::Context& context, const std::vector<std::string>& paths, std::vector<Inquiry> inquiries);
    void read_archive(tools::Context& context, const std::vector<std::string>& paths);
    std::optional<Novelty> novelty_in(const Book& book, const Identity& own,
                                      std::span<const OpeningPosition> positions) const;
    bool is_own_game(const Identity& game) const;

    std::string notation_;
    std::map<const games::Variant*, Book> books_;
    std::vector<Identity> own_games_;
    std::unordered_multimap<std::uint64_t, std::size_t> own_places_;  ///< by each mark that a copy may share
    std::vector<Identity> copies_;
    std::set<const games::Variant*> known_;  ///< of whose games the archive has a position
    bool trusts_indexes_ = true;
    /// What the indexes have answered, by the packed copy of each game. The books then know no game.
    std::map<std::pair<std::string, std::string>, Novelty> answers_;
};

/// Marks the novelty, in place of the mark of an earlier run.
void mark_novelty(record::Game& game, const std::optional<Novelty>& novelty);

}  // namespace movetext::annotate
