#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "query/repeats/seen_games.hpp"
#include "query/search/search.hpp"
#include "tools/filter/picking/sampler.hpp"
#include "tools/filter/picking/unique_by.hpp"
#include "tools/filter/repeats/held_games.hpp"

namespace movetext::tools {

/// Every choice that pgn-filter and the library make among games and rows. They follow one another: the search,
/// repeats, --unique-by on games, a share, the limit, a sample of N games, --unique-by on rows, and a sample of rows.
class Picker {
public:
    /// What the caller does with the games that stay.
    struct Receiver {
        std::function<void(const Pick&)> take;  ///< in their order, and never on two threads at once
        RowSize row_size = nullptr;             ///< needed where the rows are moves
        bool wants_places = false;
        bool wants_oversized = false;  ///< games past a limit
        bool wants_objects = false;    ///< it sets Pick::object
    };

    struct Match {
        const record::Game* game = nullptr;
        query::Places places;
        text::Span written;  ///< in Batch::written
        Pick pick;           ///< it is shown that text by hand_on()
        HeldGames::Ticket ticket;
    };

    /// Readies the context for the run, and reads the games of --against. The options must outlive it. Throws
    /// UsageError.
    Picker(Context& context, const FilterOptions& options, Receiver receiver);
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;

    /// For the job, which then writes each of them.
    std::vector<Match> matches(const pipeline::Batch& batch);
    /// If so, the matches are what stays, and the job need not hand them on.
    bool keeps_every_match() const { return !(compares_games() || unique_by_ || options_.limit || games_ || rows_); }
    /// For the job's Commit. It ends the run at the limit.
    void hand_on(std::vector<Match>& matches, pipeline::Batch& batch);
    /// After the run, hands on all that has waited, and says what was asked for in vain.
    void finish();

    query::Search& search() { return search_; }
    /// Nothing unless repeats were looked for.
    std::optional<std::uint64_t> repeats_dropped() const;
    std::uint64_t kept_for_result() const { return kept_for_result_; }

private:
    void read_sample();
    void join_run();
    bool compares_games() const { return seen_ || held_ || (unique_by_ && !options_.picks_rows()); }
    bool drops_repeat(const Match& match, std::uint64_t label);

    // Each step passes a pick to the next. False means that the limit is reached.
    bool compare_fields(Pick pick);
    bool count_and_draw(Pick pick);
    void compare_rows(Pick pick);
    void draw_rows(const Pick& pick);

    Context& context_;
    const FilterOptions& options_;
    Receiver receiver_;
    query::Search search_;
    RepeatLog log_;
    record::Walker walker_;  ///< for the commits
    std::optional<query::SeenGames> seen_;
    std::optional<HeldGames> held_;
    std::optional<UniqueBy> unique_by_;
    std::optional<double> share_;
    std::optional<Sampler> games_;
    std::optional<Sampler> rows_;
    std::uint64_t counted_ = 0;
    std::uint64_t kept_for_result_ = 0;
};

}  // namespace movetext::tools
