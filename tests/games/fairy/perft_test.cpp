#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace {

constexpr std::array fairy_games{"capablanca", "gothic",     "grand",      "shatranj",   "courier",
                                 "makruk",     "amazon",     "knightmate", "nightrider", "grasshopper",
                                 "berolina",   "los-alamos", "ultima"};

}  // namespace

TEST_CASE("each built-in fairy game has the move counts of the table") {
    for (const char* game : fairy_games) movetext::test::check_perft_table("perft-chess-family.tsv", game);
}

TEST_CASE("positions and moves of random fairy games read back") {
    for (const char* game : fairy_games) movetext::test::check_random_games(game, 2, 200);
}
