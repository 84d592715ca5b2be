#include "tools/filter/picking/picker.hpp"

#include <utility>

#include "text/strings.hpp"
#include "tools/index/use.hpp"

namespace movetext::tools {
namespace {

const FilterOptions& checked(const Context& context, const FilterOptions& options) {
    if (options.sample_rows && options.writing.rows != formats::Rows::moves) {
        throw UsageError{"{} is for rows of moves; {} draws games", context.option("sample-rows"),
                         context.option("sample")};
    }
    if (options.seed && !options.sample && !options.sample_rows)
        throw UsageError{"{} is for {}", context.option("seed"), context.option("sample")};
    if (options.drops_own_repeats()) context.needs_all_games("dropping repeats");
    if (!options.unique_by.empty()) context.needs_all_games(context.option("unique-by"));
    if (options.limit) context.needs_all_games(context.option("limit"));
    if (options.sample_rows) context.needs_all_games(context.option("sample-rows"));
    return options;
}

}  // namespace

Picker::Picker(Context& context, const FilterOptions& options, Receiver receiver)
    : context_{context},
      options_{checked(context, options)},
      receiver_{std::move(receiver)},
      search_{context.catalog, context.reading, options.search},
      log_{context.outputs, options} {
    read_sample();
    if (!options.unique_by.empty()) {
        unique_by_.emplace(options.unique_by, context.option("unique-by"),
                           options.picks_rows() ? receiver_.row_size : nullptr, receiver_.wants_objects);
        for (const query::Field& field : unique_by_->fields()) {
            if (field.is_tag()) search_.also_read(field);
        }
    }
    if (!options.split_by.empty() && !text::parse_count(options.split_by))
        search_.also_read(query::Field{options.split_by});
    if (options.loose || options.keep == Keep::best || !options.against.empty()) {
        held_.emplace(options, log_).read_base(context);
    } else if (options.drops_own_repeats()) {
        seen_.emplace(false);
    }
    join_run();
}

void Picker::read_sample() {
    const std::uint64_t seed = options_.seed.value_or(0);
    if (options_.sample_rows) rows_.emplace(*options_.sample_rows, seed);
    if (!options_.sample) return;
    if (const auto count = text::parse_as<std::uint64_t>(*options_.sample); count > 0U) {
        context_.needs_all_games(context_.option("sample") + " with a number");
        games_.emplace(*count, seed);
        return;
    }
    share_ = parse_share(*options_.sample);
    if (share_) return;
    throw UsageError{"{}: \"{}\" is neither a number of games, from 1, nor a share, such as 0.5%",
                     context_.option("sample"), *options_.sample};
}

void Picker::join_run() {
    const bool whole = !options_.count || seen_ || held_ || unique_by_ || share_ || rows_;
    if (!options_.no_index && options_.rewrite.joins()) {
        using pipeline::index::Detail;
        use_indexes(context_, {.search = &search_,
                               .detail = whole                 ? Detail::whole
                                         : keeps_every_match() ? Detail::count
                                                               : Detail::tags,
                               .tags = std::vector<std::string>{},
                               .may_stop = options_.limit.has_value()});
    }
    const bool reads_moves = whole || search_.has_patterns() || search_.needs() != query::Needs::tags;
    context_.reading.nodes = reads_moves || !options_.rewrite.joins() || !context_.settings.indexes.empty();
    if (!options_.search.where.empty() || !options_.search.patterns.empty() || !options_.split_by.empty() || unique_by_)
        context_.reading.wanted = [this](const record::Game& game) { return search_.may_match(game); };
}

std::vector<Picker::Match> Picker::matches(const pipeline::Batch& batch) {
    std::vector<Match> found;
    for (const record::Game& game : batch.games) {
        if (!game.replayed || (game.oversized && !receiver_.wants_oversized)) continue;
        const query::Subject subject{game, batch.origin.name, &batch.walker};
        query::Places places;
        if (!search_.matches(subject, receiver_.wants_places ? &places : nullptr)) continue;
        const bool drawn = !share_ || is_drawn(game, *share_, options_.seed.value_or(0));
        if (!drawn && !compares_games()) continue;

        Match& match = found.emplace_back(Match{.game = &game, .places = std::move(places), .pick = {.drawn = drawn}});
        if (seen_) match.ticket.copy = query::PackedCopy::of(game, batch.walker, {});
        if (held_ && !game.oversized) {
            match.ticket = held_->ticket_of(game, batch.walker);
            match.ticket.source = log_.source_of(game, batch.walker);
        }
        if (unique_by_)
            match.pick.hashes = unique_by_->hashes_of(subject, options_.has_rows_at_places() ? &match.places : nullptr);
    }
    return found;
}

void Picker::hand_on(std::vector<Match>& matches, pipeline::Batch& batch) {
    for (Match& match : matches) {
        const std::uint64_t label = log_.label(batch.origin, match.game->number);
        if (seen_ && !match.game->oversized && drops_repeat(match, label)) continue;
        match.pick.written = match.written.in(batch.written);
        if (held_) {
            held_->hold(match.ticket, label, match.pick, batch.origin);
        } else if (!compare_fields(std::move(match.pick))) {
            batch.final_game = match.game;
            return;
        }
    }
}

bool Picker::drops_repeat(const Match& match, std::uint64_t label) {
    std::string_view facts = match.ticket.copy.facts;
    const auto first = seen_->add(query::Copy::unpack(match.ticket.copy.key, facts), label);
    if (!first) return false;
    // The unfinished copy has been handed on already, and the result must not be lost.
    if (first->adds_result && options_.keep != Keep::first) {
        ++kept_for_result_;
        return false;
    }
    log_.add(label, first->label, "", log_.source_of(*match.game, walker_));
    return true;
}

bool Picker::compare_fields(Pick pick) {
    if (unique_by_ && !options_.picks_rows() && !unique_by_->passes(pick)) return true;
    return count_and_draw(std::move(pick));
}

bool Picker::count_and_draw(Pick pick) {
    if (!pick.drawn) return true;
    games_ ? games_->offer(pick) : compare_rows(std::move(pick));
    return ++counted_ != options_.limit;
}

void Picker::compare_rows(Pick pick) {
    if (!unique_by_ || !options_.picks_rows() || unique_by_->passes(pick)) draw_rows(pick);
}

void Picker::draw_rows(const Pick& pick) {
    if (!rows_) return receiver_.take(pick);
    Pick row;
    for (std::string_view rest = pick.written; !rest.empty(); rest.remove_prefix(row.written.size())) {
        row.written = rest.substr(0, receiver_.row_size(rest));
        rows_->offer(row);
    }
}

void Picker::finish() {
    const auto goes_on = [this] { return !context_.settings.stop.stop_requested(); };
    if (held_) held_->release([this](Pick pick) { return compare_fields(std::move(pick)); });
    if (unique_by_ && !options_.picks_rows() && goes_on())
        unique_by_->release([&](Pick pick) { return count_and_draw(std::move(pick)) && goes_on(); });
    if (games_) games_->release([this](Pick pick) { compare_rows(std::move(pick)); });
    if (unique_by_ && options_.picks_rows() && goes_on()) {
        unique_by_->release([&](const Pick& pick) {
            draw_rows(pick);
            return goes_on();
        });
    }
    if (rows_) rows_->release(receiver_.take);
    for (const std::string& remark : search_.review(context_.settings.shard.count == 1)) context_.say(remark);
}

std::optional<std::uint64_t> Picker::repeats_dropped() const {
    return seen_ || held_ ? std::optional{log_.dropped()} : std::nullopt;
}

}  // namespace movetext::tools
