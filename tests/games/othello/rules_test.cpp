#include <doctest/doctest.h>

#include "support/positions.hpp"

using namespace movetext;
using games::Side;
using test::position;
using Words = std::vector<std::string>;

namespace {

// After these eight discs Black has no move.
constexpr std::string_view black_must_pass = "d3 c3 b3 b2 f5 a3 a1 c1";
// One of the shortest games: Black turns every disc.
constexpr std::string_view wipe_out = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

std::string likeliest(const games::Clues& clues) {
    std::vector<const games::Variant*> candidates;
    test::catalog().infer(clues, candidates);
    return candidates.front()->name;
}

}  // namespace

TEST_CASE("Othello gives its published node counts") {
    test::check_perft_table("perft-chess-family.tsv", "othello");
    CHECK(position("othello")->perft(9) == 3'005'288);  // Aart Bik's count for the first depth with passes
}

TEST_CASE("positions and moves of random games read back") {
    test::check_random_games("othello", 30);
}

TEST_CASE("a forced pass may be implied, or written once") {
    const auto board = position("othello", "", black_must_pass);
    CHECK(board->turn() == Side::white);
    const std::string fen = board->fen();
    CHECK(board->play("PA").made == games::sign::uncounted);
    CHECK(board->fen() == fen);
    CHECK(board->half_move() == 9);
    CHECK(board->play("pass").refusal == games::Refusal::illegal);
    CHECK(board->explain("pass").cause == "White has a move and may not pass");
}

TEST_CASE("the winner gets the empty squares") {
    const auto board = position("othello", "", wipe_out);
    REQUIRE(board->ending());
    CHECK(board->ending()->winner == Side::black);
    CHECK(board->ending()->scores == Words{"64-0", "13-0"});
    CHECK(board->diagram().notes == Words{"Black: 13 discs", "White: 0 discs"});
    CHECK(board->play("pass").legal());
    CHECK_FALSE(board->play("a1").legal());
    CHECK(position("othello", "X------O" + std::string(56, '-') + " X")->ending()->scores == Words{"32-32", "1-1"});
}

TEST_CASE("a refused disc is told why") {
    const auto board = position("othello");
    CHECK(board->explain("d4").cause == "d4 is already taken");
    CHECK(board->explain("a1").cause == "Black's disc on a1 flips nothing");
    CHECK(board->explain("e3").cause ==
          "Black's disc on e3 flips nothing; White could play there, but Black has a move and may not pass");
    CHECK(board->play("i9").refusal == games::Refusal::unreadable);
}

TEST_CASE("positions are read in Edax's forms too") {
    const std::string start = position("othello")->fen();
    CHECK(start == "---------------------------OX------XO--------------------------- X");
    CHECK(position("othello", "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1")->fen() == start);
    CHECK(position("othello", "........ ........ ........ ...w*... ...bo... ........ ........ ........ *;")->fen() ==
          start);
    CHECK_FALSE(position("othello")->set_up(start.substr(1)));
    CHECK_FALSE(position("othello")->set_up("Q" + start.substr(1)));
}

TEST_CASE("a1 is drawn at the top left") {
    const games::Diagram diagram = position("othello", "", "f5")->diagram();
    CHECK(diagram.layout->name(56) == "a1");
    CHECK(diagram.layout->name(diagram.last_move.path.at(0)) == "f5");
    CHECK(diagram.layout->name(diagram.last_move.captured.at(0)) == "e5");
}

TEST_CASE("an unnamed record is Othello by its score, its position or an opening that chess lacks") {
    CHECK(likeliest({.first_move = "F5", .result = "34-30"}) == "othello");
    CHECK(likeliest({.first_move = "d3c3", .rest = "d3c3"}) == "othello");
    CHECK(likeliest({.first_move = "c4", .rest = "c4 c5 2. d6 e3"}) == "othello");
    CHECK(likeliest({.fen = position("othello")->fen()}) == "othello");
    CHECK(likeliest({.first_move = "c4", .result = "1-0", .rest = "c4 c5 2. e3 e6"}) == "chess");
    CHECK(likeliest({.fen = "8/p7/8/8/8/8/P7/8 w - - 0 1"}) == "chess");
}
