#include "games/fairy/definition/known_games.hpp"

#include <stdexcept>

#include "games/catalog.hpp"
#include "games/fairy/definition/built_in.hpp"
#include "games/fairy/definition/keys.hpp"
#include "games/fairy/rules.hpp"
#include "games/fairy/san_parse.hpp"

namespace movetext::games::fairy {
namespace {

Variant describe(std::string_view name, const std::shared_ptr<const Definition>& game) {
    Variant variant{.name = text::lower_case(name), .family = "fairy", .tag = std::string{name}};
    if (game->castling && !game->chess960) variant.spellings.push_back(variant.name + "960");
    variant.lists_captures = game->has_indirect_captures() || game->blast_on_capture;
    if (!game->has_indirect_captures()) variant.engine_name = name;
    variant.has_attacks = !game->has_indirect_captures();
    variant.men_only_leave = !game->immobilized_suicide && !game->has_hands();
    variant.shuffled = game->chess960;
    // Writers disagree on the signs of a move that wins otherwise than by mate.
    variant.checks_signs = !game->has_goals();
    variant.draws = {.claim_quiet = 2 * game->move_rule,
                     .claim_repetitions = game->fold_outcome == Outcome::draw ? game->fold_rule : 0};
    if (game->ranks == most_ranks) variant.dialects = rank_dialects();
    variant.make_position = [game](const Variant& self) {
        if (!self.fault.empty()) throw std::runtime_error{self.fault};
        return start_position(self, *game);
    };
    return variant;
}

}  // namespace

KnownGames::KnownGames() {
    add_built_in(chess_ini);
}

std::vector<Variant> KnownGames::add_built_in(std::string_view ini) {
    std::vector<Variant> variants;
    for (Section& section : read_sections(ini)) {
        Definition definition = derive(section);
        if (!section.mistakes.empty()) throw std::logic_error{"a built-in game: " + section.mistakes[0].cause};
        variants.push_back(add(section.name, std::move(definition), true));
    }
    return variants;
}

Definition KnownGames::derive(Section& section) const {
    Definition definition;
    if (!section.parent.empty()) {
        const auto parent = games_.find(comparable_name(section.parent));
        if (parent == games_.end() || parent->second == nullptr) {
            section.mistakes.push_back({section.line, section.parent,
                                        parent == games_.end() ? "this parent is neither built in nor defined above"
                                                               : "this parent has a mistake"});
            return definition;
        }
        definition = *parent->second;
    }
    apply_settings(section.settings, definition, section.mistakes);
    return definition;
}

Variant KnownGames::add(std::string_view name, Definition definition, bool usable) {
    const auto game = std::make_shared<const Definition>(std::move(definition));
    games_[comparable_name(name)] = usable ? game : nullptr;
    return describe(name, game);
}

}  // namespace movetext::games::fairy
