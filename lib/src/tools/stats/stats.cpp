#include "tools/stats/stats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>

#include "formats/format.hpp"
#include "io/file/names.hpp"
#include "query/search/per_variant.hpp"
#include "text/strings.hpp"
#include "tools/index/use.hpp"
#include "tools/stats/choice.hpp"
#include "tools/stats/event_rules.hpp"
#include "tools/stats/openings/explorer.hpp"
#include "tools/stats/report.hpp"

namespace movetext::tools {
namespace {

using OpeningMoves = std::vector<std::string>;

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
    if (io::format_promised_by(path) == "a web page") return StatsFormat::html;
    const formats::Format* named = formats::format_of_path(path);
    if (named != nullptr && named->is_json) return StatsFormat::json;
    return named != nullptr && named->has_columns ? StatsFormat::csv : StatsFormat::text;
}

std::string finished_report(stats::Report& report, std::string_view title, StatsFormat format, bool color) {
    switch (format) {
        case StatsFormat::json:
            return report.finish().dump(-1, ' ', false, stats::Json::error_handler_t::replace) + "\n";
        case StatsFormat::csv: return report.csv(report.finish());
        case StatsFormat::html: return stats::page_of(report.sections(report.finish()), title);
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
    const StatsFormat format = options.format.value_or(format_named_by(context.output_path));
    const stats::ChosenReport chosen = stats::choose_report(options, format);
    stats::Report& report = *chosen.report;
    const bool follows_lines = explored || options.report == StatsReport::openings;
    io::Output& output = context.open_output(options.format || format == StatsFormat::html);
    const pipeline::index::Request demand{
        .sieve =
            [&](const games::Variant& variant) {
                return explored ? explored->sieve_for(variant)
                                : pipeline::index::GameFilter{.needs_moves = follows_lines ||
                                                                             options.report == StatsReport::match ||
                                                                             stats::may_be_guessed(variant)};
            },
        .counts_variations = explored.has_value()};
    if (!options.no_index) use_indexes(context, demand);
    stats::EventRules event_rules{report};
    std::uint64_t with_variations = 0;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        // A page is made to be handed out, so it names no folder.
        const std::filesystem::path path{batch.origin.name};
        const std::string file = format == StatsFormat::html ? path.filename() : path;
        std::vector<stats::GameFacts> all_facts;
        all_facts.reserve(batch.games.size());
        for (const record::Game& game : batch.games) {
            auto facts = explored ? explored->visit_of(game, file, batch.walker) : facts_of(game, batch.walker);
            if (facts) report.add_facts(game, all_facts.emplace_back(std::move(*facts)));
        }
        const auto branched = follows_lines ? std::ranges::count_if(batch.games, &record::Game::has_variations) : 0;
        return [&, branched, all_facts = std::move(all_facts)]() mutable {
            with_variations += static_cast<std::uint64_t>(branched);
            for (stats::GameFacts& facts : all_facts) event_rules.add(std::move(facts));
        };
    });
    event_rules.finish();
    output.write(finished_report(report, chosen.title, format, context.colors(output.is_terminal())));
    context.outputs.flush();
    if (with_variations > 0)
        context.note(fmt::format("only main lines are counted; the variations of {} are left out",
                                 text::counted(with_variations, "game")));
    const std::vector<std::string>& warnings = report.warnings();
    for (const std::string& warning : warnings) context.note("warning: " + warning);
    const bool fails = !warnings.empty() && context.fail_on != record::Severity::error;
    return std::max(context.finish(tally), fails ? 1 : 0);
}

}  // namespace movetext::tools
