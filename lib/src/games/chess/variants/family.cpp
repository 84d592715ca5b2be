#include "games/family.hpp"
#include "games/chess/variants/variants.hpp"

namespace movetext::games::chess {
namespace {

struct Entry {
    std::unique_ptr<Position> (*start)(const Variant& variant);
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
    variant.men_only_leave = entry.start != start_crazyhouse;
    variant.checks_signs = entry.start == start_crazyhouse;
    if (entry.start == start_crazyhouse) variant.draws.claim_quiet = variant.draws.automatic_quiet = 0;
    variant.make_position = entry.start;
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
        {start_crazyhouse, "crazyhouse", "Crazyhouse", "crazyhouse", {"zh", "house"}},
        {start_atomic, "atomic", "Atomic", "atomic", {"atom"}},
        {start_antichess, "antichess", "Antichess", "antichess"},
        {start_suicide, "suicide", "Suicide", "suicide"},
        {start_giveaway, "giveaway", "Giveaway", "giveaway"},
        {start_three_check, "three-check", "Three-check", "3check", {"3-check"}},
        {start_king_of_the_hill, "king-of-the-hill", "King of the Hill", "kingofthehill", {"koth"}},
        {start_racing_kings, "racing-kings", "Racing Kings", "racingkings"},
        {start_horde, "horde", "Horde", "horde"},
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
