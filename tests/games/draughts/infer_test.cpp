#include <doctest/doctest.h>

#include "support/positions.hpp"

using namespace movetext;

namespace {

std::string likeliest(const games::Clues& clues) {
    std::vector<const games::Variant*> candidates;
    test::catalog().infer(clues, candidates);
    return candidates.front()->name;
}

std::string opened_by(std::string_view moves) {
    return likeliest({.first_move = moves.substr(0, moves.find(' ')), .rest = moves});
}

}  // namespace

TEST_CASE("the first move tells the games apart") {
    CHECK(opened_by("32-28") == "international");
    CHECK(opened_by("11-15") == "english");
    CHECK(opened_by("22-19") == "italian");
    CHECK(opened_by("44-38") == "canadian");
    CHECK(opened_by("c3-d4") == "russian");
    CHECK(opened_by("c3-d4 j6-i5") == "spantsiretti");
    CHECK(opened_by("e3-e4 e6-e5") == "turkish");
    CHECK(opened_by("e2-e4") == "chess");
    CHECK(opened_by("e4") == "chess");
    CHECK(likeliest({.pdn_name = true}) == "international");
}

TEST_CASE("after a FEN, the highest square of this game alone gives the board") {
    CHECK(likeliest({.fen = "W:W21:B5", .rest = "21-17 {not 45-40} 5-9 1-0\n[Event \"b\"] 1. 33-28"}) == "english");
    CHECK(likeliest({.fen = "B:W21:B30", .rest = "30-35 2.21-17"}) == "international");
    CHECK(likeliest({.fen = "W:W43-72:B1-30"}) == "canadian");
    CHECK(likeliest({.fen = "W:WKa3:Bb8"}) == "russian");
    CHECK(likeliest({.fen = "W:W21:B5", .rest = "a3-b4"}) == "russian");
}

TEST_CASE("a GameType is decided by its number, and for pool by who starts") {
    const games::Catalog& catalog = test::catalog();
    CHECK(catalog.find_game_type("20,W,10,10,N1,0") == catalog.find("international"));
    CHECK(catalog.find_game_type("99") == catalog.find("international"));
    CHECK(catalog.find_game_type("23,B,8,8,N1,0")->first_mover == games::Side::black);
    CHECK(catalog.find_game_type("23,W,8,8,A0,0")->first_mover == games::Side::white);
    CHECK(catalog.find_game_type("47") == nullptr);
}

TEST_CASE("a position without moves gets one guess, so that a fault in it shows") {
    std::vector<const games::Variant*> candidates;
    test::catalog().infer({.fen = "B:WK23,12,3:BK15,K11."}, candidates);
    CHECK(candidates == std::vector{test::catalog().find("english")});
}
