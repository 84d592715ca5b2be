#include "games/draughts/family.hpp"

#include "games/draughts/infer.hpp"
#include "games/draughts/rules.hpp"
#include "games/position.hpp"

namespace movetext::games::draughts {
namespace {

Variant describe(const Facts& facts) {
    Variant variant{
        .name = facts.name,
        .family = "draughts",
        .tag = facts.tags.front(),
        .spellings = {facts.tags.begin() + 1, facts.tags.end()},
        .game_type = facts.game_type,
        .first_mover = facts.first_mover,
        .win_points = facts.writing.win_points,
        .checks_signs = false,
        .lists_captures = true,
        .named_by_game_type = true,
        .has_serial_jumps = true,
        .fen_opens_with_turn = true,
        .forms = pdn_forms,
        .draws = facts.draws,
        .notations = {{"numeric", notation::numeric}, {"algebraic", notation::algebraic}, {"full", notation::full}},
        .make_position = [facts](const Variant& self) { return start_position(self, facts); },
    };
    // Some sites, such as PlayStrategy, put whoever moves first on ranks 1 to 3.
    if (facts.first_mover == Side::black) {
        variant.notations.emplace_back("algebraic-black", notation::from_black);
        variant.dialects = {{"algebraic", "a1 in White's corner"}, {"algebraic-black", "a1 in Black's corner"}};
    }
    return variant;
}

}  // namespace

Family family() {
    Family games{.infer = infer, .by_game_type = by_game_type};
    for (const Facts& facts : all_facts()) games.variants.push_back(describe(facts));
    return games;
}

}  // namespace movetext::games::draughts
