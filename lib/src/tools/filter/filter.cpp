#include "tools/filter/filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/strings.hpp"
#include "tools/filter/kept_games.hpp"
#include "tools/filter/match_writer.hpp"
#include "tools/filter/picking/picker.hpp"
#include "tools/filter/split.hpp"
#include "tools/writing.hpp"

namespace movetext::tools {
namespace {

/// In CSV and EPD, no row holds a line break.
std::size_t line_size(std::string_view lines) {
    return lines.find('\n') + 1;
}

/// With --split-by, -o names the folder and not the main output.
std::optional<Splitter> splitter_for(Context& context, const FilterOptions& options, const MatchWriter& writer) {
    if (options.split_by.empty()) return std::nullopt;
    return Splitter{context.outputs, std::exchange(context.output_path, {}), options, writer};
}

class Filtering {
public:
    Filtering(Context& context, const FilterOptions& options)
        : context_{context},
          options_{options},
          writer_{context, options},
          splitter_{splitter_for(context, options, writer_)},
          in_place_{options.rewrite.joins() ? nullptr : std::make_unique<KeptGames>(context, options)},
          output_{in_place_ ? context.output()
                            : context.open_output(!options.count && is_format_settled(context, options.to))},
          picker_{context,
                  options,
                  {.take = [this](const Pick& pick) { put_out(pick); },
                   .row_size = line_size,
                   .wants_places = writer_.wants_places(),
                   .wants_oversized = options.count}} {}

    int run() {
        const formats::Writer& layout = writer_.format();
        const bool one_output = !options_.count && !splitter_ && !in_place_;
        if (one_output) output_.write(layout.head());
        pipeline::Tally tally = context_.run([this](pipeline::Batch& batch) -> pipeline::Commit {
            std::vector<Picker::Match> matches = picker_.matches(batch);
            for (Picker::Match& match : matches) write(match, batch);
            return [this, &batch, matches = std::move(matches)]() mutable {
                kept_ += batch.contents->unseen_matches.count();
                picker_.hand_on(matches, batch);
            };
        });
        picker_.finish();
        if (in_place_) in_place_->rewrite(picker_.search(), tally);
        for (const std::string& remark : writer_.format().remarks()) context_.say(remark);
        if (one_output) output_.write(layout.foot());
        if (options_.count) output_.write(fmt::format("{}\n", kept_));
        if (splitter_) splitter_->close();
        context_.outputs.flush();
        if (!options_.count && !in_place_) report_uncarried(context_, tally);
        report_kept();
        if (splitter_ && context_.outputs.objections(tally).empty())
            context_.note(text::counted(splitter_->files(), "file") + " written");
        return context_.finish(tally);
    }

private:
    void write(Picker::Match& match, const pipeline::Batch& batch) const {
        const record::Game& game = *match.game;
        match.written.begin = batch.written.size();
        if (in_place_) {
            KeptGames::write_label(game, batch);
        } else if (!options_.count) {
            writer_.write(game, batch, match.places);
        } else if (options_.picks_rows()) {
            query::visit_moves(game, batch.walker, options_.has_rows_at_places() ? &match.places : nullptr,
                               [&](const query::Moment& /*moment*/) { batch.written += '\n'; });
        }
        match.written.end = batch.written.size();
        match.pick.extension = writer_.extension(batch);
        if (splitter_) match.pick.split_values = splitter_->values_of({game, batch.origin.name, &batch.walker});
    }

    void put_out(const Pick& pick) {
        if (splitter_) {
            splitter_->write(pick.split_values, pick.written, pick.extension);
        } else if (in_place_) {
            in_place_->add(pick.written);
        } else if (!options_.count) {
            if (kept_ > 0) output_.write(writer_.format().separator());
            output_.write(writer_.pass_on(pick.written));
        }
        kept_ += options_.picks_rows() ? static_cast<std::uint64_t>(std::ranges::count(pick.written, '\n')) : 1;
    }

    void report_kept() const {
        const auto dropped = picker_.repeats_dropped();
        std::string words = text::counted(kept_, options_.picks_rows() ? "row" : "game") + " kept";
        if (dropped) words += fmt::format(", {} dropped", text::counted(*dropped, "repeat"));
        if (!options_.count || dropped) context_.note(words);
        if (picker_.kept_for_result() > 0) {
            context_.note(text::counted(picker_.kept_for_result(), "repeat") +
                          " kept for a result that the first copy lacks; --keep best drops that copy");
        }
    }

    Context& context_;
    const FilterOptions& options_;
    MatchWriter writer_;
    std::optional<Splitter> splitter_;
    std::unique_ptr<KeptGames> in_place_;
    io::Output& output_;
    Picker picker_;
    std::uint64_t kept_ = 0;  ///< games, or rows where those are picked
};

void check_options(const FilterOptions& options, bool makes_book) {
    const query::SearchOptions& search = options.search;
    if (search.patterns.empty() && (search.matching.either_colour || search.matching.in_a_row > 1))
        throw UsageError{"--either-colour and --for are for --pattern"};
    if (!search.has_places() && ((search.matching.variations && !makes_book) || !options.mark.empty()))
        throw UsageError{
            "--variations and --mark are for --pattern, --position and --material; the first is also for a book"};
    if (search.invert && !options.mark.empty()) throw UsageError{"with --invert, there is no match for --mark"};
    if (options.sample_rows && !options.split_by.empty())
        throw UsageError{"--sample-rows and --split-by do not go together"};
    if (options.count && !options.split_by.empty()) throw UsageError{"--count and --split-by do not go together"};
    if (std::ranges::count(options.against, "-") > 0) throw UsageError{"--against needs files, not standard input"};
}

}  // namespace

int filter(Context& context, const FilterOptions& options) {
    check_options(options, chosen_format(context, options.to, "pgn").is_book);
    if (text::parse_count(options.split_by)) context.needs_all_games("--split-by with a number");
    if (options.force) context.needs_all_games("--force");  // each shard would replace the others' files
    if (!options.against.empty()) {
        for (const io::Input& input : io::list_inputs(options.against, formats::recogniser).inputs)
            context.outputs.protect(input.path);
    }
    return Filtering{context, options}.run();
}

}  // namespace movetext::tools
