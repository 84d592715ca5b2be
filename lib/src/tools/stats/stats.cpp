#include "tools/stats/stats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>

#include "formats/format.hpp"
#include "io/file/names.hpp"
#include "text/strings.hpp"
#include "tools/index/use.hpp"
#include "tools/side_reading.hpp"
#include "tools/stats/choice.hpp"
#include "tools/stats/event_rules.hpp"
#include "tools/stats/player_choice.hpp"
#include "tools/stats/report.hpp"

namespace movetext::tools {
namespace {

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

/// A report with the games on their way to it.
struct FedReport {
    FedReport(const stats::ReportMaker& maker, const StatsOptions& options)
        : chosen{maker.make()}, games{*chosen.report, options.notation} {}

    stats::ChosenReport chosen;
    stats::EventRules games;
};

class Summarising {
public:
    Summarising(Context& context, const StatsOptions& options)
        : context_{context},
          options_{options},
          format_{options.format.value_or(format_named_by(context.output_path))},
          maker_{context, options, format_},
          all_{maker_, options} {
        if (options.player.empty()) return;
        player_.emplace(options.player, options.side);
        // Where the input cannot be read again, the nearest names are noted on the way.
        if (stats::can_be_read_again(context)) context.where.push_back(player_->condition());
    }

    int run() {
        io::Output& output = context_.open_output(options_.format || format_ == StatsFormat::html);
        const auto [tally, fed] = feed(output);
        stats::Report& report = *fed.chosen.report;
        output.write(finished_report(report, fed.chosen.title, format_, context_.colors(output.is_terminal())));
        context_.outputs.flush();
        if (with_variations_ > 0) {
            context_.note(
                fmt::format("only main lines are counted; the variations of {} are left out without --variations",
                            text::counted(with_variations_, "game")));
        }
        const std::vector<std::string>& warnings = report.warnings();
        for (const std::string& warning : warnings) context_.note("warning: " + warning);
        const bool fails = !warnings.empty() && context_.fail_on != record::Severity::error;
        return std::max(context_.finish(tally), fails ? 1 : 0);
    }

    /// Reads the games, and gives the report that counts.
    std::pair<pipeline::Tally, FedReport&> feed(io::Output& output) {
        offer_indexes(context_);
        // Only from an index is a second reading cheaper than a second report.
        const bool has_index = !context_.settings.indexes.empty() && stats::can_be_read_again(context_);
        if (player_ && !has_index) exact_.emplace(maker_, options_);
        pipeline::Tally tally = context_.run([this](pipeline::Batch& batch) { return take(batch); }, output);
        FedReport& fed = player_ && player_->settle(context_) ? under_exact_name() : all_;
        fed.games.finish();
        return {std::move(tally), fed};
    }

private:
    FedReport& under_exact_name() {
        if (exact_) return *exact_;
        FedReport& fed = exact_.emplace(maker_, options_);
        with_variations_ = 0;
        SideReading again{context_, "--player"};
        offer_indexes(again.context());
        again.run([this](pipeline::Batch& batch) { return take(batch); });
        return fed;
    }

    void offer_indexes(Context& context) {
        const bool reads_notes = options_.variations || options_.report == StatsReport::insights;
        if (!options_.no_index && !reads_notes) use_indexes(context, question());
    }

    pipeline::index::Question question() const {
        using enum StatsReport;
        using pipeline::index::Detail;
        const StatsReport report = options_.report;
        const bool reads_moves =
            report == explorer || report == openings || report == match || report == player || report == repertoire;
        pipeline::index::Question asked{.detail = reads_moves ? Detail::moves : Detail::tags,
                                        .needs_moves = stats::may_be_guessed};
        all_.chosen.report->narrow(asked);
        return asked;
    }

    pipeline::Commit take(pipeline::Batch& batch) {
        // A page is made to be handed out, so it names no folder.
        const std::filesystem::path path{batch.origin.name};
        const std::string file = format_ == StatsFormat::html ? path.filename() : path;
        std::vector<stats::PlayerChoice::Seat> seats;
        if (player_) seats = player_->keep_own(batch.games);
        std::vector<std::pair<stats::GameFacts, bool>> found;  // each with whether it is under the exact name
        found.reserve(batch.games.size());
        for (std::size_t i = 0; i < batch.games.size(); ++i) {
            const record::Game& game = batch.games[i];
            const auto seat = player_ ? seats[i] : stats::PlayerChoice::Seat{};
            auto facts =
                all_.chosen.report->facts_of({game, file, &batch.walker, game.notation(options_.notation)}, seat.side);
            if (!facts) continue;
            if (const auto likes = batch.contents->likes.find(game.number); likes != batch.contents->likes.end())
                facts->likes = likes->second;
            found.emplace_back(std::move(*facts), seat.exact);
        }
        const bool misses_lines = !options_.variations && (options_.report == StatsReport::explorer ||
                                                           options_.report == StatsReport::openings);
        const auto branched = misses_lines ? std::ranges::count_if(batch.games, &record::Game::has_variations) : 0;
        return [this, &batch, branched, found = std::move(found)]() mutable {
            for (const auto& totals : batch.contents->totals) all_.chosen.report->add_totals(totals);
            with_variations_ += static_cast<std::uint64_t>(branched);
            for (auto& [facts, exact] : found) {
                if (exact && exact_) exact_->games.add(facts);
                all_.games.add(std::move(facts));
            }
        };
    }

    Context& context_;
    const StatsOptions& options_;
    StatsFormat format_;
    stats::ReportMaker maker_;
    FedReport all_;
    std::optional<FedReport> exact_;  ///< of the games that spell the player's name as the user did
    std::optional<stats::PlayerChoice> player_;
    std::uint64_t with_variations_ = 0;
};

}  // namespace

int summarise(Context& context, const StatsOptions& options) {
    return Summarising{context, options}.run();
}

stats::Json report_value(Context& context, const StatsOptions& options) {
    io::Output unused{""};
    return Summarising{context, options}.feed(unused).second.chosen.report->finish();
}

}  // namespace movetext::tools
