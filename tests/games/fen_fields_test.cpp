#include "games/fen_fields.hpp"

#include <doctest/doctest.h>

using namespace movetext::games;

TEST_CASE("a board is written from its top rank, with a number for each run of empty squares") {
    CHECK(write_board_field("K...p...k", 3) == "2k/1p1/K2");
    CHECK(write_board_field("R.....................rk", 12) == "10rk/R11");
}

TEST_CASE("a promoted man is marked, and an empty square never is") {
    CHECK(write_board_field("Q.Qq", 2, "~~ ~") == "Qq~/Q~1");
}

TEST_CASE("checks are counted as still needed or as given") {
    CHECK(read_checks_field("1+3", {3, 3}, 3) == ChecksNeeded{1, 3});
    CHECK(read_checks_field("+2+0", {3, 3}, 3) == ChecksNeeded{1, 3});
    CHECK(read_checks_field("+4+1", {5, 2}, 99) == ChecksNeeded{1, 1});
    for (const char* field : {"4+3", "+0+4", "3+", "+3", "1+1+1", "a+b"}) CHECK(!read_checks_field(field, {3, 3}, 3));
}
