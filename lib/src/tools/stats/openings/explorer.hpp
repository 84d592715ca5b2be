#pragma once

#include "query/search/pattern.hpp"
#include "query/search/per_variant.hpp"
#include "tools/stats/report.hpp"
#include "tools/stats/stats.hpp"

namespace movetext::stats {

/// The position that the explorer is asked about. Any thread may use it.
class ExploredPosition {
public:
    /// Throws UsageError if the position or the moves suit no game.
    ExploredPosition(const tools::Context& context, const tools::StatsOptions& options);

    /// The game with what it played at its first visit; nothing if it never gets there.
    std::optional<GameFacts> visit_of(const query::Subject& subject);
    const query::MadePattern& search_in(const games::Variant& variant) { return searches_[variant]; }

private:
    query::PerVariant<query::MadePattern> searches_;
    bool variations_;
};

/// What an index may sum up of a game; nothing if its event may have a say in its rules, or it in those of others.
std::optional<pipeline::index::Outcome> outcome_to_sum(const record::Game& game);

/// Takes the games that an ExploredPosition gives.
std::unique_ptr<Report> explorer_report(std::uint64_t least_games);

}  // namespace movetext::stats
