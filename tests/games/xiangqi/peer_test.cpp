#include <doctest/doctest.h>

#include "support/peer.hpp"
#include "support/positions.hpp"

using namespace movetext;

TEST_CASE("random games agree with Fairy-Stockfish, move list by move list") {
    test::PeerComparison comparison;
    comparison.add(*test::catalog().find("xiangqi"), "xiangqi", 12);
    comparison.check();
}
