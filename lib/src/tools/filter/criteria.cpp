#include "tools/filter/criteria.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/indexes.hpp"

namespace movetext::tools {
namespace {

std::string unsuited_text(std::string_view option, std::string_view wanted, const games::Variant& variant,
                          std::string_view why) {
    return text::printable(fmt::format("{}: \"{}\" cannot be used in {}: {}", option, wanted, variant.name, why));
}

const games::Variant& usual_variant(const Context& context) {
    return context.reading.variant != nullptr ? *context.reading.variant : context.catalog.chess();
}

void check_search_options(const FilterOptions& options) {
    if (options.patterns.empty() && (options.searching.either_colour || options.searching.in_a_row > 1))
        throw UsageError{"--either-colour and --for are for --pattern"};
    if (!has_places(options) && (options.searching.variations || !options.mark.empty()))
        throw UsageError{"--variations and --mark are for --pattern, --position and --material"};
    if (options.invert && !options.mark.empty()) throw UsageError{"with --invert, there is no match for --mark"};
    if (options.seed && !options.sample) throw UsageError{"--seed is for --sample"};
    if (options.sample && !options.split_by.empty()) throw UsageError{"--sample and --split-by do not go together"};
}

}  // namespace

bool has_places(const FilterOptions& options) {
    return !options.patterns.empty() || !options.positions.empty() || !options.materials.empty();
}

Criteria::Sought::Sought(std::string option_name, const std::string& wanted, const MakeSearch& make)
    : option{std::move(option_name)}, text{wanted}, searches{[=](const games::Variant& variant) {
          return make(variant, wanted);
      }} {}

Criteria::Criteria(const Context& context, const FilterOptions& options)
    : invert_{options.invert}, variations_{options.searching.variations} {
    check_search_options(options);
    for (const std::string& where : options.where) {
        auto expression = query::parse_expression(where, context.catalog);
        if (!expression) throw UsageError{"--where: " + expression.error().shown(where)};
        where_.operands.push_back(std::move(*expression));
    }
    for (const query::Field& field : where_.fields()) watch_.watch(field);
    needs_ = where_.most_needs();
    where_.add_tags_read(demand_.tags.emplace());
    std::ranges::copy(query::Field{options.split_by}.tags_read(), std::back_inserter(*demand_.tags));
    if (!options.split_by.empty() && !text::parse_count(options.split_by)) watch_.watch(query::Field{options.split_by});
    const auto searching = [variations = variations_](const MakeSearch& make) {
        return [=](const games::Variant& variant, std::string_view wanted) {
            query::Search search = make(variant, wanted);
            if (search && search->pattern) search->pattern->options.variations = variations;
            return search;
        };
    };
    add_searches(context, "--position", options.positions, searching(query::position_search));
    add_searches(context, "--material", options.materials, searching(query::material_search));
    add_searches(context, "--moves", options.openings,
                 [language = context.reading.language](const games::Variant& variant, std::string_view moves) {
                     return query::opening_search(variant, moves, language);
                 });
    for (const std::string& text : options.patterns) add_pattern(context, text, options.searching);
}

void Criteria::add_pattern(const Context& context, const std::string& text, const query::PatternOptions& options) {
    const games::Catalog& catalog = context.catalog;
    const auto usual = query::parse_pattern(text, catalog, usual_variant(context));
    auto parts = usual;
    // A pattern may be meant for another game, unless --variant says which it is for.
    for (const games::Variant* other : catalog.variants()) {
        if (!parts && other->fault.empty() && context.reading.variant == nullptr)
            parts = query::parse_pattern(text, catalog, *other);
    }
    if (!parts) throw UsageError{"--pattern: " + usual.error().shown(text)};
    for (const query::PatternPart& part : *parts) {
        for (const query::Field& field : part.condition.fields()) {
            watch_.watch(field);
            if (!field.is_of_move()) demand_.tags.reset();
        }
        needs_ = std::max({needs_, query::Needs::move, part.condition.most_needs()});
    }
    const auto make = [&catalog, options](const games::Variant& variant, std::string_view wanted) -> query::Search {
        auto made = query::parse_pattern(wanted, catalog, variant);
        if (!made) return tl::unexpected{std::move(made.error().message)};
        return query::LineTest{.pattern = query::Pattern{std::move(*made), options}};
    };
    groups_.emplace_back().emplace_back("--pattern", text, make).suits_usual_game = usual.has_value();
}

void Criteria::add_searches(const Context& context, const std::string& option, const std::vector<std::string>& texts,
                            const MakeSearch& make) {
    if (texts.empty()) return;
    std::deque<Sought>& group = groups_.emplace_back();
    const games::Variant& usual = usual_variant(context);
    const auto variants = context.catalog.variants();
    for (const std::string& wanted : texts) {
        const query::Search search = make(usual, wanted);
        const auto suits = [&](const games::Variant* other) { return other->fault.empty() && make(*other, wanted); };
        if (!search && std::none_of(variants.begin(), variants.end(), suits))
            throw UsageError{unsuited_text(option, wanted, usual, search.error())};
        group.emplace_back(option, wanted, make).suits_usual_game = search.has_value();
    }
}

bool Criteria::may_match(const record::Game& game) {
    watch_.see(game);
    const query::Truth truth = where_.evaluate({game});
    return invert_ ? truth != query::Truth::yes || !groups_.empty() : truth != query::Truth::no;
}

bool Criteria::passes(const query::LineTest& test, const query::Subject& subject, query::Places* places) const {
    const bool by_pattern = test.pattern && (!test.in_main_line || variations_ || places != nullptr);
    return by_pattern ? test.pattern->search(subject, places) : test(subject.game, *subject.walker);
}

bool Criteria::found_in(const query::Subject& subject, query::Places* places) {
    if (!subject.game.has_board) return groups_.empty();
    bool in_all = true;
    for (std::deque<Sought>& group : groups_) {
        bool found = false;
        for (Sought& sought : group) {
            const query::Search& search = sought.searches[*subject.game.variant];  // always asked, for review()
            if (in_all && search && (!found || places != nullptr)) found |= passes(*search, subject, places);
        }
        in_all = found;
    }
    return in_all;
}

bool Criteria::matches(const query::Subject& subject, query::Places* places) {
    const bool found = found_in(subject, places) && where_.evaluate(subject) == query::Truth::yes;
    if (places != nullptr) {
        std::ranges::sort(*places);
        places->erase(std::unique(places->begin(), places->end()), places->end());
    }
    return found != invert_;
}

void Criteria::use_indexes(Context& context, bool whole) {
    const bool asks_nothing = where_.operands.empty() && groups_.empty();
    if (variations_ || needs_ == query::Needs::notes || (whole && asks_nothing)) return;
    demand_.sieve = [this](const games::Variant& variant) { return sieve_for(variant); };
    demand_.whole = whole;
    // A pattern needs all the moves, and is best tried while they are still in the cache.
    if (whole || needs_ >= query::Needs::move) {
        demand_.picks = [this](const record::Game& game, std::string_view file, record::Walker& walker) {
            return matches({game, file, &walker});
        };
    }
    tools::use_indexes(context, demand_);
}

pipeline::index::Sieve Criteria::sieve_for(const games::Variant& variant) {
    const bool needs_all_moves = needs_ >= query::Needs::board;
    pipeline::index::Sieve sieve{.needs_moves = needs_all_moves || !groups_.empty(),
                                 .fewest_men = needs_all_moves ? 0 : INT_MAX};
    for (std::deque<Sought>& group : groups_) {
        std::vector<query::Prospect>& prospects = sieve.prospects.emplace_back();
        for (Sought& sought : group) {
            if (const query::Search& search = sought.searches[variant])
                std::ranges::copy(search->prospects, std::back_inserter(prospects));
        }
        for (const query::Prospect& prospect : prospects)
            sieve.fewest_men = std::min(sieve.fewest_men, prospect.fewest_men);
    }
    if (invert_) sieve.prospects.clear();
    return sieve;
}

void Criteria::review(const Context& context) const {
    for (const std::string& remark : watch_.remarks()) context.say(remark);
    for (const std::deque<Sought>& group : groups_) {
        for (const Sought& sought : group) {
            const auto& met = sought.searches.met();
            if (met.empty() || std::any_of(met.begin(), met.end(), [](const auto& e) { return e.second.has_value(); }))
                continue;
            const auto& [variant, search] = *std::min_element(
                met.begin(), met.end(), [](const auto& a, const auto& b) { return a.first->name < b.first->name; });
            const std::string message = unsuited_text(sought.option, sought.text, *variant, search.error());
            if (!sought.suits_usual_game && context.settings.shard.count == 1) throw UsageError{message};
            context.say(message);
        }
    }
}

}  // namespace movetext::tools
