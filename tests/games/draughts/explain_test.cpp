#include <doctest/doctest.h>

#include "support/positions.hpp"

using namespace movetext;

namespace {

std::string cause(std::string_view variant, std::string_view fen, std::string_view word, std::string_view moves = "") {
    const auto board = test::position(variant, fen, moves);
    REQUIRE_FALSE(board->play(word).legal());
    return board->explain(word).cause;
}

}  // namespace

TEST_CASE("a capture that was passed over is named") {
    const auto board = test::position("international", "", "32-28 19-23");
    const games::Explanation why = board->explain("37-32");
    CHECK(why.cause == "a capture is compulsory: 28x19");
    CHECK(why.candidates == std::vector<std::string>{"28x19"});
}

TEST_CASE("each rule of precedence has its own words") {
    CHECK(cause("international", "W:W12,28:BK7,23,24,27", "12x1") ==
          "12x1 takes one, but 28x30 takes two and the larger capture must be played");
    CHECK(cause("frisian", "B:WK13,17,18:B2,8", "8x28") ==
          "8x28 takes one man, but 8x19 takes one king and the capture of greater value must be played");
    CHECK(cause("spanish", "B:WK10,K14,21:B13,K18", "18x25") ==
          "18x25 takes one man, but 13x6 takes one king and the capture of more kings must be played");
    CHECK(cause("italian", "W:W29,K30:B15,26,27", "29x22") == "the king's capture 30x21 must be played before a man's");
    CHECK(cause("italian", "W:WK3,K18:B6,K14,20,24", "3x19") ==
          "18x2 takes a king sooner than 3x19 and must be played");
}

TEST_CASE("a capture must end where the rules end it") {
    CHECK(cause("international", "W:W28:B23,24", "28x19") == "the capture goes on from 19");
    CHECK(cause("russian", "W:WKh6:Bf6,g5,f2", "h6:f4") == "the king must land on e3, where the capture goes on");
    CHECK(cause("thai", "B:W6,11:BK2,13", "2-20") == "the king must land on 16, right behind the piece that it takes");
    CHECK(cause("english", "W:W6,10:B7,8,15", "10x12") == "the man is crowned on 3, which ends the move");
    CHECK(cause("international", "W:W28:B23,24", "28x17x30") == "the capture from 28 to 30 does not go by way of 17");
}

TEST_CASE("an ambiguous capture lists its readings") {
    const auto board = test::position("international", "W:WK47:B18,21,28,42");
    CHECK(board->play("47x26").refusal == games::Refusal::ambiguous);
    CHECK(board->explain("47x26").cause == "two captures lead from 47 to 26 and take different pieces");
    CHECK(board->explain("47x26").candidates.size() == 2);
}

TEST_CASE("an impossible step or jump says what is in its way") {
    CHECK(cause("international", "", "28-23") == "there is no piece on 28");
    CHECK(cause("international", "", "19-23") == "the man on 19 is Black's, and it is White's turn");
    CHECK(cause("international", "", "37-32") == "32 is occupied");
    CHECK(cause("international", "", "32-55") == "there is no square 55 on a board of 50");
    CHECK(cause("international", "", "32-23") == "a man moves only one square at a time");
    CHECK(cause("international", "", "32x23") == "there is nothing to capture between 32 and 23");
    CHECK(cause("international", "W:W28:B5", "28-32") == "a man cannot move backwards");
    CHECK(cause("international", "W:WK46,32:B5", "46-28") == "the king cannot jump its own side's man on 32");
    CHECK(cause("international", "W:WK46:B28,32", "46x23") ==
          "the pieces on 32 and 28 stand in a row and cannot be jumped");
    CHECK(cause("turkish", "", "e3-f4") == "nothing moves diagonally in this game");
    CHECK(cause("english", "W:W14:B18", "14x23") == "a man cannot capture backwards");
    CHECK(cause("italian", "W:W5,13:BK10,K11", "13x6") == "a man cannot capture a king");
    CHECK(cause("frisian", "W:WK47,45:B1", "43-49", "47-42 1-6 42-48 6-11 48-43 11-16") ==
          "the king on 43 has made three plain moves in a row, the most while its side has a man");
}
