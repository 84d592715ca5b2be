#include "games/family.hpp"
#include "games/catalog.hpp"
#include "games/fairy/definition/built_in.hpp"
#include "games/fairy/definition/known_games.hpp"

namespace movetext::games::fairy {

/// The built-in games that are defined as a rules file would define them.
Family family() {
    Family built_in{.variants = KnownGames{}.add_built_in(fairy_games_ini)};
    for (Variant& variant : built_in.variants) {
        variant.engine_name = comparable_name(variant.engine_name);
        if (variant.name == "ultima") variant.spellings.emplace_back("Baroque");
    }
    return built_in;
}

}  // namespace movetext::games::fairy
