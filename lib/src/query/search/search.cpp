#include "query/search/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/usage_error.hpp"
#include "text/unicode.hpp"

namespace movetext::query {

Search::Term::Term(std::string option_name, const std::string& wanted, const MakePattern& make)
    : option{std::move(option_name)}, text{wanted}, patterns{[=](const games::Variant& variant) {
          return make(variant, wanted);
      }} {}

std::string Search::Term::unsuited(const games::Variant& variant, std::string_view why) const {
    return text::printable(fmt::format("{}: \"{}\" cannot be used in {}: {}", option, text, variant.name, why));
}

Search::Search(const games::Catalog& catalog, const reader::ReadOptions& reading, SearchOptions options)
    : catalog_{catalog},
      usual_{reading.variant != nullptr ? *reading.variant : catalog.chess()},
      options_{std::move(options)} {
    for (const std::string& where : options_.where) {
        auto expression = parse_expression(where, catalog);
        if (!expression) throw UsageError{options_.dashes + "where: " + expression.error().shown(where)};
        where_.operands.push_back(std::move(*expression));
    }
    for (const Field& field : where_.fields()) watch_.watch(field);
    needs_ = where_.most_needs();
    where_.add_tags_read(*tags_read_);

    const auto in_any_line = [this](const MakePattern& make) {
        return [this, make](const games::Variant& variant, std::string_view wanted) {
            MadePattern pattern = make(variant, wanted);
            if (pattern) pattern->options.variations = options_.matching.variations;
            return pattern;
        };
    };
    add_choice("position", options_.positions, in_any_line(position_search));
    add_choice("material", options_.materials, in_any_line(material_search));
    add_choice("moves", options_.openings,
               [language = reading.language](const games::Variant& variant, std::string_view moves) {
                   return opening_search(variant, moves, language);
               });
    for (const std::string& text : options_.patterns) add_pattern(text, reading.variant != nullptr);
}

void Search::add_choice(std::string_view option, const std::vector<std::string>& texts, const MakePattern& make) {
    if (texts.empty()) return;
    std::deque<Term>& choice = choices_.emplace_back();
    for (const std::string& wanted : texts) {
        Term& term = choice.emplace_back(options_.dashes + std::string{option}, wanted, make);
        const MadePattern usual = make(usual_, wanted);
        term.suits_usual_game = usual.has_value();
        const auto suits = [&](const games::Variant* other) { return other->fault.empty() && make(*other, wanted); };
        if (!usual && std::ranges::none_of(catalog_.variants(), suits))
            throw UsageError{term.unsuited(usual_, usual.error())};
    }
}

void Search::add_pattern(const std::string& text, bool variant_is_named) {
    const auto usual = parse_pattern(text, catalog_, usual_);
    auto parts = usual;
    // A pattern may be meant for another game, unless the user has said which it is for.
    for (const games::Variant* other : catalog_.variants()) {
        if (!parts && other->fault.empty() && !variant_is_named) parts = parse_pattern(text, catalog_, *other);
    }
    if (!parts) throw UsageError{options_.dashes + "pattern: " + usual.error().shown(text)};
    for (const PatternPart& part : *parts) {
        for (const Field& field : part.condition.fields()) {
            watch_.watch(field);
            if (!field.is_of_move()) tags_read_.reset();
        }
        needs_ = std::max({needs_, Needs::move, part.condition.most_needs()});
    }
    const auto make = [this](const games::Variant& variant, std::string_view wanted) -> MadePattern {
        auto made = parse_pattern(wanted, catalog_, variant);
        if (!made) return tl::unexpected{std::move(made.error().message)};
        return Pattern{std::move(*made), options_.matching};
    };
    choices_.emplace_back().emplace_back(options_.dashes + "pattern", text, make).suits_usual_game = usual.has_value();
}

void Search::also_read(const Field& field) {
    watch_.watch(field);
    needs_ = std::max(needs_, field.reads_comments() ? Needs::notes : field.needs());
    if (tags_read_) std::ranges::copy(field.tags_read(), std::back_inserter(*tags_read_));
}

bool Search::may_match(const record::Game& game) {
    watch_.see(game);
    const Truth truth = where_.evaluate({game});
    return options_.invert ? truth != Truth::yes || has_patterns() : truth != Truth::no;
}

bool Search::finds_patterns(const Subject& subject, Places* places) {
    if (!subject.game.has_board) return !has_patterns();
    bool in_all = true;
    for (std::deque<Term>& choice : choices_) {
        bool found = false;
        for (Term& term : choice) {
            const MadePattern& pattern = term.patterns[*subject.game.variant];  // always asked, for review()
            if (!in_all || !pattern || (found && places == nullptr)) continue;
            found |= pattern->search(subject, pattern->is_opening() ? nullptr : places);
        }
        in_all = found;
    }
    return in_all;
}

bool Search::matches(const Subject& subject, Places* places) {
    const bool found = finds_patterns(subject, places) && where_.evaluate(subject) == Truth::yes;
    if (places != nullptr) {
        std::ranges::sort(*places);
        places->erase(std::unique(places->begin(), places->end()), places->end());
    }
    return found != options_.invert;
}

std::vector<std::vector<const Pattern*>> Search::patterns_for(const games::Variant& variant) {
    std::vector<std::vector<const Pattern*>> lists;
    for (std::deque<Term>& choice : choices_) {
        std::vector<const Pattern*>& list = lists.emplace_back();
        for (Term& term : choice) {
            if (const MadePattern& pattern = term.patterns[variant]) list.push_back(&*pattern);
        }
    }
    return lists;
}

std::function<bool(std::span<const games::MoveCode>)> Search::test_of_lines(const games::Variant& variant) {
    const auto test = [lists = patterns_for(variant)](std::span<const games::MoveCode> line) {
        return std::ranges::all_of(lists, [&](const std::vector<const Pattern*>& list) {
            return std::ranges::any_of(list, [&](const Pattern* pattern) { return pattern->may_occur_in(line); });
        });
    };
    if (options_.invert || test({})) return nullptr;
    return test;
}

std::vector<std::string> Search::review(bool saw_all_games) const {
    std::vector<std::string> remarks = watch_.remarks();
    for (const std::deque<Term>& choice : choices_) {
        for (const Term& term : choice) {
            const auto& met = term.patterns.met();
            if (met.empty() || std::ranges::any_of(met, [](const auto& entry) { return entry.second.has_value(); }))
                continue;
            const auto& [variant, pattern] =
                *std::ranges::min_element(met, {}, [](const auto& entry) { return entry.first->name; });
            remarks.push_back(term.unsuited(*variant, pattern.error()));
            if (!term.suits_usual_game && saw_all_games) throw UsageError{remarks.back()};
        }
    }
    return remarks;
}

}  // namespace movetext::query
