#include "games/registry.hpp"

#include "games/chess/family.hpp"

namespace movetext::games {

std::vector<Family> built_in_families() {
    std::vector<Family> families;
    families.push_back(chess::family());
    return families;
}

}  // namespace movetext::games
