#include "tools/filter/filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "query/repeats/seen_games.hpp"
#include "text/strings.hpp"
#include "tools/filter/kept_games.hpp"
#include "tools/filter/match_writer.hpp"
#include "tools/filter/repeats/held_games.hpp"
#include "tools/filter/sampler.hpp"
#include "tools/filter/split.hpp"
#include "tools/index/use.hpp"
#include "tools/searching.hpp"

namespace movetext::tools {
namespace {

struct Match {
    const record::Game* game = nullptr;
    text::Span written;  ///< in Batch::written
    HeldGames::Ticket ticket;
    std::vector<std::string> split_values;
};

/// With --split-by, -o names the folder and not the main output.
std::optional<Splitter> splitter_for(Context& context, const FilterOptions& options, const MatchWriter& writer) {
    if (options.split_by.empty()) return std::nullopt;
    return Splitter{context.outputs, std::exchange(context.output_path, {}), options, writer};
}

class Filter {
public:
    Filter(Context& context, const FilterOptions& options)
        : context_{context},
          counting_{options.count},
          limit_{options.limit},
          keep_{options.keep},
          search_{context.catalog, context.reading, options.search},
          writer_{context, options},
          splitter_{splitter_for(context, options, writer_)},
          in_place_{options.rewrite.joins() ? nullptr : std::make_unique<KeptGames>(context, options)},
          output_{in_place_ ? context.output()
                            : context.open_output(!counting_ && is_format_settled(context, options.to))},
          log_{context.outputs, options} {
        if (options.loose || options.keep == Keep::best || !options.against.empty()) {
            held_.emplace(options, log_).read_base(context, output_);
        } else if (options.drops_own_repeats()) {
            seen_.emplace(false);
        }
        if (splitter_ && !text::parse_count(options.split_by)) search_.also_read(query::Field{options.split_by});
        if (!options.no_index && !in_place_) demand_ = demand_of(search_, !counting_ || seen_ || held_);
        if (demand_) use_indexes(context, *demand_);
        if (options.sample) sampler_.emplace(*options.sample, options.seed.value_or(0));
        if (!options.search.where.empty() || !options.search.patterns.empty() || splitter_)
            context.reading.wanted = [this](const record::Game& game) { return search_.may_match(game); };
    }

    int run() {
        const formats::Writer& layout = writer_.format();
        const bool one_output = !counting_ && !splitter_ && !in_place_;
        if (one_output) output_.write(layout.head());
        pipeline::Tally tally = context_.run([this](pipeline::Batch& batch) -> pipeline::Commit {
            return [this, &batch, matches = pick(batch)] { hand_on(matches, batch); };
        });
        if (held_) held_->release([this](const HeldGames::Text& text) { return accept(text); });
        if (sampler_) {
            for (const auto& drawn : sampler_->take()) put_out(drawn.second);
        }
        review(context_, search_);
        if (in_place_) in_place_->rewrite(search_, tally);
        for (const std::string& remark : writer_.format().remarks()) context_.say(remark);
        if (one_output) output_.write(layout.foot());
        if (counting_) output_.write(fmt::format("{}\n", kept_));
        if (splitter_) splitter_->close();
        context_.outputs.flush();
        if (!counting_ && !in_place_) report_uncarried(context_, tally);
        report_kept();
        if (splitter_ && context_.outputs.objections(tally).empty())
            context_.note(text::counted(splitter_->files(), "file") + " written");
        return context_.finish(tally);
    }

private:
    std::vector<Match> pick(const pipeline::Batch& batch) {
        std::vector<Match> matches;
        for (const record::Game& game : batch.games) {
            const query::Subject subject{game, batch.origin.name, &batch.walker};
            query::Places places;
            if (!game.replayed || (game.oversized && !counting_) ||
                !search_.matches(subject, writer_.wants_places() ? &places : nullptr))
                continue;

            Match& match = matches.emplace_back(Match{.game = &game, .written = {batch.written.size()}});
            if (!counting_) in_place_ ? KeptGames::write_label(game, batch) : writer_.write(game, batch, places);
            match.written.end = batch.written.size();
            if (seen_) match.ticket.copy = query::PackedCopy::of(game, batch.walker, {});
            if (held_) match.ticket = held_->ticket_of(game, batch.walker);
            if (splitter_) match.split_values = splitter_->values_of(subject);
        }
        return matches;
    }

    void hand_on(const std::vector<Match>& matches, pipeline::Batch& batch) {
        for (const Match& match : matches) {
            const std::uint64_t label = log_.label(batch.origin, match.game->number);
            if (seen_ && !match.game->oversized && drops_repeat(match, label)) continue;
            const HeldGames::Text text{match.written.in(batch.written), writer_.extension(batch), match.split_values};
            if (held_) {
                held_->hold(match.ticket, label, text, batch.origin);
            } else if (!accept(text)) {
                batch.final_game = match.game;
                return;
            }
        }
    }

    bool drops_repeat(const Match& match, std::uint64_t label) {
        std::string_view facts = match.ticket.copy.facts;
        const auto first = seen_->add(query::Copy::unpack(match.ticket.copy.key, facts), label);
        if (!first) return false;
        // The unfinished copy has been written already, and the result must not be lost.
        if (first->adds_result && keep_ != Keep::first) {
            ++kept_for_result_;
            return false;
        }
        log_.add(label, first->label, "", log_.source_of(*match.game, walker_));
        return true;
    }

    /// False once the limit is reached.
    bool accept(const HeldGames::Text& game) {
        if (splitter_) {
            splitter_->write(game.split_values, game.written, game.extension);
            ++kept_;
        } else {
            sampler_ ? sampler_->offer(game.written) : put_out(game.written);
        }
        return ++matched_ != limit_;
    }

    void put_out(std::string_view game) {
        if (in_place_) {
            in_place_->add(game);
        } else if (!counting_) {
            if (kept_ > 0) output_.write(writer_.format().separator());
            output_.write(writer_.pass_on(game));
        }
        ++kept_;
    }

    void report_kept() const {
        const bool compares = seen_ || held_;
        std::string words = text::counted(kept_, "game") + " kept";
        if (compares) words += fmt::format(", {} dropped", text::counted(log_.dropped(), "repeat"));
        if (!counting_ || compares) context_.note(words);
        if (kept_for_result_ > 0) {
            context_.note(text::counted(kept_for_result_, "repeat") +
                          " kept for a result that the first copy lacks; --keep best drops that copy");
        }
    }

    Context& context_;
    bool counting_;
    std::optional<std::uint64_t> limit_;
    Keep keep_;
    query::Search search_;
    std::optional<pipeline::index::Request> demand_;
    MatchWriter writer_;
    std::optional<Splitter> splitter_;
    std::unique_ptr<KeptGames> in_place_;
    io::Output& output_;
    RepeatLog log_;
    record::Walker walker_;  ///< for the commits
    std::optional<query::SeenGames> seen_;
    std::optional<HeldGames> held_;
    std::optional<Sampler> sampler_;
    std::uint64_t matched_ = 0;
    std::uint64_t kept_ = 0;
    std::uint64_t kept_for_result_ = 0;
};

void check_options(const FilterOptions& options) {
    const query::SearchOptions& search = options.search;
    if (search.patterns.empty() && (search.matching.either_colour || search.matching.in_a_row > 1))
        throw UsageError{"--either-colour and --for are for --pattern"};
    if (!search.has_places() && (search.matching.variations || !options.mark.empty()))
        throw UsageError{"--variations and --mark are for --pattern, --position and --material"};
    if (search.invert && !options.mark.empty()) throw UsageError{"with --invert, there is no match for --mark"};
    if (options.seed && !options.sample) throw UsageError{"--seed is for --sample"};
    if (options.sample && !options.split_by.empty()) throw UsageError{"--sample and --split-by do not go together"};
    if (options.count && !options.split_by.empty()) throw UsageError{"--count and --split-by do not go together"};
    if (std::ranges::count(options.against, "-") > 0) throw UsageError{"--against needs files, not standard input"};
}

}  // namespace

int filter(Context& context, const FilterOptions& options) {
    check_options(options);
    if (options.drops_own_repeats()) context.needs_all_games("dropping repeats");
    if (options.limit) context.needs_all_games("--limit");
    if (options.sample) context.needs_all_games("--sample");
    if (text::parse_count(options.split_by)) context.needs_all_games("--split-by with a number");
    if (options.force) context.needs_all_games("--force");  // each shard would replace the others' files
    if (!options.against.empty()) {
        for (const io::Input& input : io::list_inputs(options.against, formats::recogniser).inputs)
            context.outputs.protect(input.path);
    }
    return Filter{context, options}.run();
}

}  // namespace movetext::tools
