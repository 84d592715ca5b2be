#include "tools/stats/stats.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "formats/format.hpp"
#include "query/search/per_variant.hpp"
#include "tools/index/use.hpp"
#include "tools/stats/events/event_report.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/report.hpp"

namespace movetext::tools {
namespace {

using OpeningMoves = std::vector<std::string>;

std::unique_ptr<stats::Report> make_report(const StatsOptions& options, StatsFormat format) {
    if (options.report != StatsReport::standings && (options.pairing || !options.tie_breaks.empty()))
        throw UsageError{"--tiebreaks and --pairing are for --report standings"};
    switch (options.report) {
        case StatsReport::standings: return stats::standings_report(options.pairing, options.tie_breaks);
        case StatsReport::match: return stats::match_report(options.least_games.value_or(1));
        case StatsReport::cross_table: return stats::cross_table_report();
        case StatsReport::explorer: return stats::explorer_report(options.least_games.value_or(1));
        case StatsReport::openings: return stats::openings_report(options.least_games, format == StatsFormat::text);
        case StatsReport::players: return stats::players_report(options.least_games.value_or(1));
        default: return stats::summary_report();
    }
}

/// It stops at a new set-up.
OpeningMoves opening_moves(record::Walker& walker, std::size_t depth) {
    OpeningMoves moves;
    if (depth == 0 || walker.position().steps() > 0) return moves;
    walker.walk_on([&](const record::Ply& ply) {
        moves.emplace_back(walker.spell());
        return moves.size() < depth && ply.notes.set_ups().empty();
    });
    return moves;
}

StatsFormat format_named_by(const std::string& path) {
    const formats::Format* named = formats::format_of_path(path);
    if (named != nullptr && named->is_json) return StatsFormat::json;
    return named != nullptr && named->has_columns ? StatsFormat::csv : StatsFormat::text;
}

std::string finished_report(stats::Report& report, StatsFormat format, bool color) {
    switch (format) {
        case StatsFormat::json:
            return report.finish().dump(-1, ' ', false, stats::Json::error_handler_t::replace) + "\n";
        case StatsFormat::csv: return report.csv(report.finish());
        default: return stats::text_of(report.sections(report.finish()), color);
    }
}

}  // namespace

int summarise(Context& context, const StatsOptions& options) {
    query::PerVariant<std::uint64_t> usual_start{[](const games::Variant& variant) { return variant.start()->key(); }};
    const auto facts_of = [&](const record::Game& game, record::Walker& walker) {
        stats::GameFacts facts = stats::GameFacts::of(game);
        if (options.report == StatsReport::openings && game.has_board &&
            walker.start(game).key_at(0) == usual_start[*game.variant])
            facts.opening = opening_moves(walker, options.depth);
        return facts;
    };
    std::optional<stats::ExploredPosition> explored;
    if (options.report == StatsReport::explorer) explored.emplace(context, options);
    if (!explored && !(options.position.empty() && options.moves.empty()))
        throw UsageError{"--position and --moves are for --report explorer"};
    const StatsFormat format = options.format.value_or(format_named_by(context.output_path));
    const auto report = make_report(options, format);
    io::Output& output = context.open_output(options.format.has_value());
    const pipeline::index::Request demand{.sieve = [&](const games::Variant& variant) {
        return explored ? explored->sieve_for(variant)
                        : pipeline::index::GameFilter{.needs_moves = options.report == StatsReport::openings ||
                                                                     options.report == StatsReport::match};
    }};
    if (!options.no_index) use_indexes(context, demand);
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<stats::GameFacts> all_facts;
        all_facts.reserve(batch.games.size());
        for (const record::Game& game : batch.games) {
            auto facts =
                explored ? explored->visit_of(game, batch.origin.name, batch.walker) : facts_of(game, batch.walker);
            if (facts) all_facts.push_back(std::move(*facts));
        }
        return [&report, all_facts = std::move(all_facts)] {
            for (const stats::GameFacts& facts : all_facts) report->add(facts);
        };
    });
    output.write(finished_report(*report, format, context.colors(output.is_terminal())));
    context.outputs.flush();
    const std::vector<std::string>& warnings = report->warnings();
    for (const std::string& warning : warnings) context.note("warning: " + warning);
    const bool fails = !warnings.empty() && context.fail_on != record::Severity::error;
    return std::max(context.finish(tally), fails ? 1 : 0);
}

}  // namespace movetext::tools
