#include "games/notation/algebraic.hpp"

#include <doctest/doctest.h>

using namespace movetext::games;

TEST_CASE("digits are read greedily on boards of ten ranks") {
    const auto move = parse_algebraic("R10xa5+");
    REQUIRE(move);
    CHECK(move->piece == 'R');
    CHECK(move->from_rank == 10);
    CHECK(move->to_file == 0);
    CHECK(move->to_rank == 5);
    CHECK(move->claimed == (sign::capture | sign::check));
}

TEST_CASE("every spelling of a promotion names its piece") {
    for (const char* word : {"e8=Q", "e8Q", "e8(Q)", "e8/Q", "e7e8q", "e8=♕", "e8=Q#"}) {
        CAPTURE(word);
        CHECK(parse_algebraic(word).value_or(Algebraic{}).promotion == 'Q');
    }
}

TEST_CASE("a word is read whole or not at all") {
    for (const char* word : {"Nc33", "NNf3", "xe4", "4e4", "e", "Nf3x", "O-O-", "e8=", "e8Q)", "+", "N6a"}) {
        CAPTURE(word);
        CHECK_FALSE(parse_algebraic(word));
    }
}
