#include "games/chess/variants/family.hpp"

#include "games/chess/family.hpp"
#include "games/chess/variants/variants.hpp"
#include "games/ruled_position.hpp"

namespace movetext::games::chess {
namespace {

struct Entry {
    SharedRules (*rules)(bool shuffled);
    std::string name;
    std::string tag;
    std::string engine_name;
    std::vector<std::string> spellings;
};

Variant describe(const Entry& entry, Variant variant) {
    variant.name = entry.name;
    variant.family = "server";
    variant.tag = entry.tag;
    variant.engine_name = entry.engine_name;
    variant.spellings = entry.spellings;
    // Writers disagree on the signs of a move that wins otherwise than by mate, and only crazyhouse has no such move.
    variant.men_only_leave = entry.rules != crazyhouse_rules;
    variant.checks_signs = entry.rules == crazyhouse_rules;
    if (entry.rules == crazyhouse_rules) variant.draws.claim_quiet = variant.draws.automatic_quiet = 0;
    variant.make_position = [rules = entry.rules](const Variant& self) {
        return std::make_unique<RuledPosition<Rules>>(self, rules(self.shuffled));
    };
    return variant;
}

/// The same game under a tag that ends in 960.
Variant shuffled_twin(Variant variant) {
    variant.shuffled = true;
    variant.tag += "960";
    for (std::string& spelling : variant.spellings) spelling += "960";
    return variant;
}

}  // namespace

Family variants_family() {
    const std::array<Entry, 9> entries{{
        {crazyhouse_rules, "crazyhouse", "Crazyhouse", "crazyhouse", {"zh", "house"}},
        {atomic_rules, "atomic", "Atomic", "atomic", {"atom"}},
        {antichess_rules, "antichess", "Antichess", "antichess"},
        {suicide_rules, "suicide", "Suicide", "suicide"},
        {giveaway_rules, "giveaway", "Giveaway", "giveaway"},
        {three_check_rules, "three-check", "Three-check", "3check", {"3-check"}},
        {king_of_the_hill_rules, "king-of-the-hill", "King of the Hill", "kingofthehill", {"koth"}},
        {racing_kings_rules, "racing-kings", "Racing Kings", "racingkings"},
        {horde_rules, "horde", "Horde", "horde"},
    }};
    const Variant orthodox = orthodox_variant();
    Family servers;
    servers.variants.reserve(2 * entries.size());
    for (const Entry& entry : entries) {
        servers.variants.push_back(describe(entry, orthodox));
        servers.variants.push_back(shuffled_twin(servers.variants.back()));
    }
    return servers;
}

}  // namespace movetext::games::chess
