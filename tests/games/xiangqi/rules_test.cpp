#include <doctest/doctest.h>

#include "support/positions.hpp"

using namespace movetext;
using test::position;

namespace {

std::string cause(std::string_view fen, std::string_view word, std::string_view moves = "") {
    const auto board = position("xiangqi", fen, moves);
    REQUIRE_FALSE(board->play(word).legal());
    return board->explain(word).cause;
}

std::string fault(std::string_view fen) {
    const auto outcome = position("xiangqi")->set_up(fen);
    return outcome ? "" : outcome.error();
}

std::string likeliest(const games::Clues& clues) {
    std::vector<const games::Variant*> candidates;
    test::catalog().infer(clues, candidates);
    return candidates.front()->name;
}

}  // namespace

TEST_CASE("xiangqi gives Fairy-Stockfish's node counts") {
    test::check_perft_table("perft-chess-family.tsv", "xiangqi", 4'000'000);
}

TEST_CASE("positions and moves of random games read back") {
    test::check_random_games("xiangqi", 6, 200);
}

TEST_CASE("each man's limits are named") {
    CHECK(cause("", "b0d1") == "the horse's leg is blocked by the elephant on c0");
    CHECK(cause("", "E3+1", "h2h1 a6a5") == "the elephant's eye is blocked by the cannon on h1");
    CHECK(cause("", "c4e6", "g0e2 a6a5 e2c4 a5a4") == "the elephant on c4 cannot cross the river");
    CHECK(cause("", "h2h7") == "the cannon on h2 needs one screen to capture on h7, and has none");
    CHECK(cause("", "h2h8") == "the cannon on h2 is blocked by the cannon on h7; it jumps only to capture");
    CHECK(cause("", "P5=6") == "the soldier on e3 cannot move sideways before it has crossed the river");
    CHECK(cause("", "d0c1") == "the advisor on d0 cannot leave the palace");
    CHECK(cause("", "R1=2") == "h0 is occupied by Red's own horse");
    CHECK(cause("", "H2+5") == "the horse on h0 cannot advance to file 5");
    CHECK(cause("", "C3=5") == "Red has no cannon on file 3");
    CHECK(cause("", "h7e7") == "the cannon on h7 is Black's, and it is Red's turn");
}

TEST_CASE("each danger to the general is named") {
    CHECK(cause("4k4/9/9/9/9/9/9/9/9/3K5 w", "d0e0") == "the generals would face each other");
    CHECK(cause("3k5/9/4c4/9/9/9/9/R8/9/4K4 w", "a2e2") ==
          "it would give the cannon on e7 a screen against the general");
    CHECK(cause("3k5/9/9/9/9/9/9/5n3/5R3/4K4 w", "f1a1") ==
          "the chariot on f1 is pinned to the general by the horse on f2");
    CHECK(cause("3k5/4r4/9/9/9/9/9/R8/9/4K4 w", "a2a3") == "the general stays in check from the chariot on e8");
    CHECK(cause("3k5/9/9/9/9/9/9/9/5p3/4K4 w", "e0f0") == "the general would be attacked by the soldier on f1");
}

TEST_CASE("a side with no move loses, in check or not") {
    const auto mated = position("xiangqi", "3k5/R8/9/9/9/9/9/9/9/1R2K4 w", "b0b9")->ending();
    const auto stalemated = position("xiangqi", "3k5/R8/9/9/9/9/9/9/9/4K4 b")->ending();
    REQUIRE((mated && stalemated));
    CHECK(mated->name == "checkmate");
    CHECK(stalemated->name == "stalemate");
    CHECK(stalemated->winner == games::Side::white);
}

TEST_CASE("a FEN is read in its other spellings, and refused if no game could reach it") {
    CHECK(position("xiangqi", "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r 0 1")->fen() ==
          "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1");
    CHECK(fault("4k4/9/9/9/9/9/9/9/9/4K4 w") == "the generals face each other");
    CHECK(fault("4k4/9/9/9/9/9/9/9/9/9 w") == "Red has no general");
    CHECK(fault("4k4/9/9/9/9/9/9/9/9/3KB4 w") == "Red's elephant can never stand on e0");
    CHECK(fault("4k4/9/9/9/9/9/9/9/9/RRRK5 w") == "Red has 3 chariots");
    CHECK(fault("4k4/9/9/9/9/9/9/9/9/3KR4 w") == "Black is in check, but it is Red's move");
    CHECK(fault("4k4/9/9/9/9/9/9/9/3K5 w") == "the board has 9 ranks, not 10");
}

TEST_CASE("an unnamed record is xiangqi by its tags, its board or its notation") {
    CHECK(likeliest({.first_move = "c3-c4", .red_tag = true}) == "xiangqi");
    CHECK(likeliest({.fen = "4k4/9/9/9/9/9/9/9/9/3K5 w"}) == "xiangqi");
    for (const auto* word : {"炮二平五", "C2.5", "H2-E2"}) CHECK(likeliest({.first_move = word}) == "xiangqi");
    CHECK(likeliest({.first_move = "g3g4", .rest = "g3g4 h9g7"}) == "xiangqi");
    CHECK(likeliest({.first_move = "h2h4", .rest = "h2h4 e7e5 1-0"}) == "chess");
}
