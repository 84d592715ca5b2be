#include <doctest/doctest.h>

#include "games/fairy/helpers.hpp"
#include "support/positions.hpp"

using namespace movetext;

namespace {

std::string takes(std::string_view rows, std::string_view word) {
    return test::removed_by(*test::position("ultima", rows), word);
}

std::string why_not(std::string_view rows, std::string_view word) {
    return test::why_refused(*test::position("ultima", rows), word);
}

bool black_in_check(const std::string& rows) {
    return test::position("ultima", rows + " b")->diagram().check.has_value();
}

/// Chess with one more piece, lettered Z.
test::DefinedGame with_piece(const std::string& betza, const std::string& key) {
    return test::DefinedGame{"[game:chess]\ncustomPiece1 = z:" + betza + "\n" + key + " = z"};
}

}  // namespace

TEST_CASE("a pincer pawn takes up to three men, each against a friend") {
    CHECK(takes("7k/8/3W4/3p4/1Lp1xP2/8/8/K2P4", "Pd1d4") == "c4 d5 e4");
    CHECK(takes("7k/8/8/8/2p1p3/8/8/K2P4", "Pd1d4").empty());
    CHECK(black_in_check("8/8/3P4/3k4/8/8/8/K2P4"));
    CHECK_FALSE(black_in_check("8/8/3P4/3k4/8/8/8/K3P3"));
}

TEST_CASE("a withdrawer takes the man that it moves straight away from") {
    CHECK(takes("7k/8/8/3Wc3/8/8/8/K7", "Wa5") == "e5");
    CHECK(takes("7k/8/8/3Wc3/8/8/8/K7", "Wc4").empty());
    CHECK(black_in_check("8/8/8/3Wk3/8/8/8/K7"));
    CHECK_FALSE(black_in_check("8/8/8/Wk6/8/8/8/K7"));
    CHECK(why_not("7k/8/8/3Wc3/8/8/8/K7", "Wxe5") == "the withdrawer on d5 cannot capture by landing on e5");
}

TEST_CASE("a long leaper takes every single enemy that it jumps") {
    CHECK(takes("7k/8/3p4/8/8/3x4/8/K2L4", "Ld8") == "d3 d6");
    CHECK(why_not("7k/8/8/8/3p4/3x4/8/K2L4", "Ld5") == "the long leaper on d1 is blocked by the chameleon on d3");
    CHECK(why_not("7k/8/8/8/8/3P4/8/K2L4", "Ld5") == "the long leaper on d1 is blocked by the pincer pawn on d3");
    CHECK(black_in_check("8/3k4/8/8/8/3p4/8/K2L4"));
    CHECK_FALSE(black_in_check("3k4/8/8/8/8/8/8/K2L4"));
}

TEST_CASE("a coordinator takes on the corners that it makes with its king") {
    CHECK(takes("8/2x4K/8/7p/8/8/2C5/k7", "Cc5") == "c7 h5");
    CHECK(takes("8/2x5/7K/8/8/2C5/8/k7", "Kh7").empty());
    CHECK(black_in_check("8/2k4K/8/8/8/8/4C3/8"));
    CHECK_FALSE(black_in_check("8/2k5/7K/8/8/8/4C3/8"));
}

TEST_CASE("a chameleon takes each kind of man by that man's method, all in one move") {
    CHECK(takes("7k/8/2P5/2p5/8/K1c5/8/6X1", "Xg3").empty());
    CHECK(takes("7k/8/8/8/8/K1c5/8/6X1", "Xc1") == "c3");
    CHECK(takes("k7/5c1K/5P2/5p2/wXl1l1pP/5p2/5P2/8", "Xf4") == "a4 c4 e4 f3 f5 f7 g4");
    CHECK(takes("7k/8/3P4/3p4/8/8/8/K5X1", "Xd4").empty());
    CHECK(why_not("7k/8/8/8/8/3p4/8/K2X4", "Xd4") == "the chameleon on d1 is blocked by the pincer pawn on d3");
}

TEST_CASE("a chameleon checks only from the next square") {
    CHECK(black_in_check("3k4/3X4/8/8/8/8/8/K7"));
    CHECK_FALSE(black_in_check("8/3k4/8/3X4/8/8/8/K7"));
}

TEST_CASE("a frozen man cannot move and gives no check") {
    CHECK(why_not("7k/8/8/3i4/3L4/8/8/K7", "Ld1") == "the long leaper on d4 is frozen by the immobiliser on d5");
    CHECK(why_not("7k/8/8/3i4/3X4/8/8/K7 b", "Id8") == "the immobiliser on d5 is frozen by the chameleon on d4");
    CHECK_FALSE(black_in_check("8/3k4/8/8/8/8/4i3/K2L4"));
    CHECK(takes("8/8/8/8/8/2k5/i7/K7 b", "Kb2").empty());
}

TEST_CASE("a frozen man other than the king may be given up") {
    CHECK(takes("7k/8/8/3i4/3L4/8/8/K7", "@d4") == "d4");
    CHECK(why_not("7k/8/8/8/8/8/i7/K6L", "@a1").starts_with("a player may give up only a frozen man"));
    CHECK(why_not("7k/8/8/8/8/8/i7/K6L", "@h1").starts_with("a player may give up only a frozen man"));
}

TEST_CASE("stalemate loses in Ultima") {
    CHECK(test::position("ultima", "7k/8/8/8/8/8/i7/K7")->ending().value_or(games::Ending{}).winner ==
          games::Side::black);
}

TEST_CASE("capture by approach takes the man beyond the landing square") {
    const auto game = with_piece("mQ", "captureByApproach");
    CHECK(test::removed_by(*game.at("7k/8/3p4/8/8/8/8/K2Z4"), "Zd5") == "d6");
    CHECK(game.at("3k4/8/8/8/8/8/8/K2Z4 b")->diagram().check);
    CHECK_FALSE(game.at("3k4/3Z4/8/8/8/8/8/K7 b")->diagram().check);
}

TEST_CASE("a locust lands directly behind its one victim") {
    const auto game = with_piece("mQ", "captureByLocust");
    CHECK(test::removed_by(*game.at("7k/8/8/8/3p4/8/8/K2Z4"), "Zd5") == "d4");
    CHECK_FALSE(game.at("7k/8/8/8/3p4/8/8/K2Z4")->play("Zd6").legal());
    CHECK(game.at("8/3k4/8/8/8/8/8/K2Z4 b")->diagram().check);
    CHECK_FALSE(game.at("8/3k4/8/8/3p4/8/8/K2Z4 b")->diagram().check);
    CHECK(test::removed_by(*with_piece("mF", "captureByLocust").at("7k/8/8/8/8/8/4p3/K2Z4"), "Zf3") == "e2");
}

TEST_CASE("a rifle captures without moving") {
    const auto game = with_piece("R", "captureByRifle");
    const auto board = game.at("7k/8/3p4/8/8/8/8/K2Z4");
    CHECK(test::removed_by(*board, "Zxd6") == "d6");
    CHECK(board->fen() == "7k/8/8/8/8/8/8/K2Z4 b - - 0 1");
    CHECK(game.at("3k4/8/8/8/8/8/8/K2Z4 b")->diagram().check);
}

TEST_CASE("an imitator takes a knight by a knight's move, and nothing else that way") {
    const auto game = with_piece("mK", "captureByImitation");
    CHECK(test::removed_by(*game.at("7k/8/8/8/8/4n3/8/K2Z4"), "Zxe3") == "e3");
    CHECK_FALSE(game.at("7k/8/8/8/8/4b3/8/K2Z4")->play("Zxe3").legal());
}
