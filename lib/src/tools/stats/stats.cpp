#include "tools/stats/stats.hpp"

#include <algorithm>

#include "formats/format.hpp"
#include "query/search/per_variant.hpp"
#include "tools/indexes.hpp"
#include "tools/stats/events/standings.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/report.hpp"

namespace movetext::tools {
namespace {

using OpeningMoves = std::vector<std::string>;

std::unique_ptr<stats::Report> make_report(const StatsOptions& options) {
    if (options.report != StatsReport::standings && (options.pairing || !options.tie_breaks.empty()))
        throw UsageError{"--tiebreaks and --pairing are for --report standings"};
    switch (options.report) {
        case StatsReport::standings: return stats::standings_report(options.pairing, options.tie_breaks);
        case StatsReport::match: return stats::match_report(options.least_games.value_or(1));
        case StatsReport::cross_table: return stats::cross_table_report();
        case StatsReport::explorer: return stats::explorer_report(options.least_games.value_or(1));
        case StatsReport::openings: return stats::openings_report(options.least_games);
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

std::string report_text(const stats::Report& report, std::optional<StatsFormat> format, const Context& context,
                        const io::Output& output) {
    const formats::Format* named = format ? nullptr : formats::format_of_path(context.output_path);
    if (format == StatsFormat::json || (named != nullptr && named->is_json)) return report.as_json();
    if (format == StatsFormat::csv || (named != nullptr && named->has_columns)) return report.as_csv();
    return report.as_text(context.colors(output.is_terminal()));
}

}  // namespace

int summarise(Context& context, const StatsOptions& options) {
    query::PerVariant<std::uint64_t> usual_start{[](const games::Variant& variant) { return variant.start()->key(); }};
    const auto sample_of = [&](const record::Game& game, record::Walker& walker) {
        stats::Sample sample = stats::Sample::of(game);
        if (options.report == StatsReport::openings && game.has_board &&
            walker.start(game).key_at(0) == usual_start[*game.variant])
            sample.opening = opening_moves(walker, options.depth);
        return sample;
    };
    std::optional<stats::ExploredPosition> explored;
    if (options.report == StatsReport::explorer) explored.emplace(context, options);
    if (!explored && !(options.position.empty() && options.moves.empty()))
        throw UsageError{"--position and --moves are for --report explorer"};
    const auto report = make_report(options);
    io::Output& output = context.open_output(Holds::report, options.format.has_value());
    const pipeline::index::Demand demand{.sieve = [&](const games::Variant& variant) {
        return explored ? explored->sieve_for(variant)
                        : pipeline::index::Sieve{.needs_moves = options.report == StatsReport::openings ||
                                                                options.report == StatsReport::match};
    }};
    if (!options.no_index) use_indexes(context, demand);
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<stats::Sample> samples;
        samples.reserve(batch.games.size());
        for (const record::Game& game : batch.games) {
            auto sample =
                explored ? explored->visit_of(game, batch.origin.name, batch.walker) : sample_of(game, batch.walker);
            if (sample) samples.push_back(std::move(*sample));
        }
        return [&report, samples = std::move(samples)] {
            for (const stats::Sample& sample : samples) report->add(sample);
        };
    });
    report->finish();
    output.write(report_text(*report, options.format, context, output));
    context.outputs.flush();
    const std::vector<std::string> warnings = report->warnings();
    for (const std::string& warning : warnings) context.note("warning: " + warning);
    const bool fails = !warnings.empty() && context.fail_on != record::Severity::error;
    return std::max(context.finish(tally), fails ? 1 : 0);
}

}  // namespace movetext::tools
