#pragma once

#include "pipeline/index/block.hpp"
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
    pipeline::index::GameFilter sieve_for(const games::Variant& variant);

private:
    query::PerVariant<query::MadePattern> searches_;
    bool variations_;
};

/// Takes the games that an ExploredPosition gives.
std::unique_ptr<Report> explorer_report(std::uint64_t least_games);

}  // namespace movetext::stats
