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

    /// What the game played when it first got there; nothing if it never does.
    std::optional<GameFacts::Visit> visit_of(const query::Subject& subject) const;
    const query::MadePattern& search_in(const games::Variant& variant) const { return searches_[variant]; }

private:
    mutable query::PerVariant<query::MadePattern> searches_;
    bool variations_;
};

/// What an index may sum up of a game; nothing if its event may have a say in its rules, or it in those of others.
std::optional<pipeline::index::Outcome> outcome_to_sum(const record::Game& game);

/// The moves that were played in one position. Throws as ExploredPosition does.
std::unique_ptr<Report> explorer_report(const tools::Context& context, const tools::StatsOptions& options);

}  // namespace movetext::stats
