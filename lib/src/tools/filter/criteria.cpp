#include "tools/filter/criteria.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {
namespace {

std::string unsuited_text(std::string_view option, std::string_view wanted, const games::Variant& variant,
                          std::string_view why) {
    return text::printable(fmt::format("{}: \"{}\" cannot be used in {}: {}", option, wanted, variant.name, why));
}

}  // namespace

Criteria::Sought::Sought(std::string option_name, const std::string& wanted, const MakeSearch& make)
    : option{std::move(option_name)}, text{wanted}, searches{[=](const games::Variant& variant) {
          return make(variant, wanted);
      }} {}

Criteria::Criteria(const Context& context, const FilterOptions& options) : invert_{options.invert} {
    for (const std::string& where : options.where) {
        auto expression = query::parse_expression(where, context.catalog);
        if (!expression) throw UsageError{"--where: " + expression.error().shown(where)};
        where_.operands.push_back(std::move(*expression));
    }
    for (const query::Field& field : where_.fields()) watch_.watch(field);
    if (!options.split_by.empty() && !text::parse_count(options.split_by)) watch_.watch(query::Field{options.split_by});
    add_searches(context, "--position", options.positions, query::position_search);
    add_searches(context, "--material", options.materials, query::material_search);
    add_searches(context, "--moves", options.openings,
                 [language = context.reading.language](const games::Variant& variant, std::string_view moves) {
                     return query::opening_search(variant, moves, language);
                 });
}

void Criteria::add_searches(const Context& context, const std::string& option, const std::vector<std::string>& texts,
                            const MakeSearch& make) {
    if (texts.empty()) return;
    std::deque<Sought>& group = groups_.emplace_back();
    const games::Variant& usual = context.reading.variant ? *context.reading.variant : context.catalog.chess();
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

bool Criteria::found_in(const query::Subject& subject) {
    return std::all_of(groups_.begin(), groups_.end(), [&](std::deque<Sought>& group) {
        if (!subject.game.has_board) return false;
        bool found = false;
        for (Sought& sought : group) {
            const query::Search& search = sought.searches[*subject.game.variant];
            found = found || (search && (*search)(subject.game, *subject.walker));
        }
        return found;
    });
}

bool Criteria::matches(const query::Subject& subject) {
    return (found_in(subject) && where_.evaluate(subject) == query::Truth::yes) != invert_;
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
