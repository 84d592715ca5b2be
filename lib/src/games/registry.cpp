#include "games/registry.hpp"

#include "games/chess/family.hpp"
#include "games/draughts/family.hpp"

namespace movetext::games {

std::vector<Family> built_in_families() {
    std::vector<Family> families;
    families.push_back(chess::family());
    families.push_back(draughts::family());
    return families;
}

}  // namespace movetext::games
