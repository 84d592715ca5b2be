#include "games/chess/variants/family.hpp"

#include "games/chess/family.hpp"
#include "games/chess/variants/rules.hpp"
#include "games/chess/variants/variants.hpp"

namespace movetext::games::server {
namespace {

struct Entry {
    SharedLaws laws;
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
    variant.checks_signs = entry.laws->features.drops;
    variant.men_only_leave = !entry.laws->features.drops;
    if (entry.laws->features.drops) variant.draws.claim_quiet = variant.draws.automatic_quiet = 0;
    variant.make_position = [laws = entry.laws](const Variant& self) { return start_position(self, laws); };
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

Family family() {
    const std::array<Entry, 9> entries{{
        {crazyhouse_laws(), "crazyhouse", "Crazyhouse", "crazyhouse", {"zh", "house"}},
        {atomic_laws(), "atomic", "Atomic", "atomic", {"atom"}},
        {antichess_laws(), "antichess", "Antichess", "antichess"},
        {suicide_laws(), "suicide", "Suicide", "suicide"},
        {giveaway_laws(), "giveaway", "Giveaway", "giveaway"},
        {three_check_laws(), "three-check", "Three-check", "3check", {"3-check"}},
        {king_of_the_hill_laws(), "king-of-the-hill", "King of the Hill", "kingofthehill", {"koth"}},
        {racing_kings_laws(), "racing-kings", "Racing Kings", "racingkings"},
        {horde_laws(), "horde", "Horde", "horde"},
    }};
    const Variant orthodox = chess::orthodox_variant();
    Family servers;
    servers.variants.reserve(2 * entries.size());
    for (const Entry& entry : entries) {
        servers.variants.push_back(describe(entry, orthodox));
        servers.variants.push_back(shuffled_twin(servers.variants.back()));
    }
    return servers;
}

}  // namespace movetext::games::server
