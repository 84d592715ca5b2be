#include "support/positions.hpp"

namespace movetext::test {

const games::Catalog& catalog() {
    static const games::Catalog built_in;
    return built_in;
}

}  // namespace movetext::test
