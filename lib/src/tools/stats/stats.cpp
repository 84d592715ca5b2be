#include "tools/stats/stats.hpp"

#include "query/per_variant.hpp"
#include "tools/formats.hpp"
#include "tools/stats/report.hpp"

namespace movetext::tools {
namespace {

using OpeningMoves = std::vector<std::string>;

std::unique_ptr<stats::Report> make_report(const StatsOptions& options) {
    switch (options.report) {
        case StatsReport::cross_table: return stats::cross_table_report();
        case StatsReport::openings: return stats::openings_report(options.least_games);
        case StatsReport::players: return stats::players_report(options.least_games.value_or(1));
        default: return stats::summary_report();
    }
}

/// It stops at a step that is no half-move, such as a new set-up.
OpeningMoves opening_moves(const games::Position& position, std::size_t depth) {
    OpeningMoves moves;
    for (std::size_t step = 1; step <= std::min(depth, position.steps()); ++step) {
        if ((position.signs_at(step) & games::sign::uncounted) != 0) break;
        position.write_move(step, games::Notation::standard, moves.emplace_back());
    }
    return moves;
}

std::vector<stats::Sample> samples_of(pipeline::Batch& batch) {
    std::vector<stats::Sample> samples;
    samples.reserve(batch.games.size());
    syntax::TagBlock tags;
    for (record::Game& game : batch.games) {
        tags.read(game.source, 0);
        samples.push_back(stats::Sample::of(game, tags));
        if (auto* moves = std::any_cast<OpeningMoves>(&game.memo)) samples.back().opening = std::move(*moves);
    }
    return samples;
}

std::string report_text(const stats::Report& report, std::optional<StatsFormat> format, const Context& context,
                        const io::Output& output) {
    const auto named = format ? std::nullopt : format_of_path(context.output_path);
    if (format == StatsFormat::json || named == Format::json || named == Format::jsonl) return report.as_json();
    if (format == StatsFormat::csv || named == Format::csv) return report.as_csv();
    return report.as_text(context.colors(output.is_terminal()));
}

}  // namespace

int summarise(Context& context, const StatsOptions& options) {
    query::PerVariant<std::uint64_t> usual_start{[](const games::Variant& variant) { return variant.start()->key(); }};
    if (options.report == StatsReport::summary) context.reading.detail = reader::Detail::summary;  // for the endings
    if (options.report == StatsReport::openings) {
        context.reading.inspect = [&](record::Game& game, games::Position& position) {
            if (position.key_at(0) == usual_start[position.variant()])
                game.memo = opening_moves(position, options.depth);
        };
    }
    const auto report = make_report(options);
    io::Output output{context.output_path};
    const pipeline::Tally tally = context.run(output, [&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&report, samples = samples_of(batch)] {
            for (const stats::Sample& sample : samples) report->add(sample);
        };
    });
    output.write(report_text(*report, options.format, context, output));
    return context.finish(output, tally);
}

}  // namespace movetext::tools
