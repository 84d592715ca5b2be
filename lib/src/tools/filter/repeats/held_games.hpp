#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "io/scratch/sorter.hpp"
#include "query/repeats/copy.hpp"
#include "tools/filter/picking/pick.hpp"
#include "tools/filter/repeats/merit.hpp"
#include "tools/filter/repeats/repeat_log.hpp"

namespace movetext::tools {

/// Drops repeats where the choice needs all games first: with --keep best, --loose or --against. The games wait in
/// temporary files, and a sort brings the copies of each together.
class HeldGames {
public:
    /// A game on its way in. Any thread may make one.
    struct Ticket {
        query::PackedCopy copy;
        Merit merit{};
        std::string source;  ///< for RepeatLog::add(); ticket_of() leaves it empty
    };

    HeldGames(const FilterOptions& options, RepeatLog& log) : options_{options}, log_{log} {}

    /// Reads the games of --against. Throws UsageError unless all of them could be read.
    void read_base(Context& context);

    Ticket ticket_of(const record::Game& game, record::Walker& walker) const;
    /// Games must come in their order.
    void hold(const Ticket& ticket, std::uint64_t label, const Pick& pick, const pipeline::Origin& origin);

    /// Gives the games that stay, each where its first copy stood, until `write` says no more.
    void release(const std::function<bool(Pick)>& write);

private:
    struct Place {
        std::uint64_t order = 0;  ///< among all games, those of the base first
        std::uint64_t label = 0;
        std::uint64_t offset = 0;  ///< in the spool
        std::uint64_t size = 0;
        bool in_base = false;  ///< also for a game of an input that is a file of the base

        void pack(std::string& out) const;
        static Place unpack(std::string_view& bytes);
    };
    struct Entry {
        Place place;
        Merit merit{};
        query::PackedCopy copy;
    };

    bool is_input(const Entry& entry) const { return entry.place.order >= base_games_; }
    void judge(std::vector<Entry>& related);
    void drop_those_in_base(std::vector<const Entry*>& copies);
    void choose(std::vector<const Entry*> copies);
    void decide(const Entry& entry, std::uint64_t order, const Entry* kept = nullptr, std::string_view why = "");

    const FilterOptions& options_;
    RepeatLog& log_;
    io::Spool texts_;
    io::Sorter copies_;
    io::Sorter verdicts_{4 << 20};
    std::set<std::string> inputs_in_base_;  ///< their paths as inputs
    std::uint64_t games_ = 0;
    std::uint64_t base_games_ = 0;
    std::string record_;
};

}  // namespace movetext::tools
