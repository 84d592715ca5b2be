#include "games/registry.hpp"

#include "games/chess/family.hpp"
#include "games/chess/variants/family.hpp"
#include "games/draughts/family.hpp"
#include "games/fairy/family.hpp"
#include "games/othello/family.hpp"
#include "games/xiangqi/family.hpp"

namespace movetext::games {

std::vector<Family> built_in_families() {
    std::vector<Family> families;
    families.push_back(chess::family());
    families.push_back(chess::variants_family());
    families.push_back(fairy::family());
    families.push_back(draughts::family());
    families.push_back(xiangqi::family());
    families.push_back(othello::family());
    return families;
}

}  // namespace movetext::games
