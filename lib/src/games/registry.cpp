#include "games/registry.hpp"

namespace movetext::games {

std::vector<Family> built_in_families() {
    std::vector<Family> families;
    return families;
}

}  // namespace movetext::games
