#include <doctest/doctest.h>

#include "support/positions.hpp"

namespace {

std::string cause(const char* moves, const char* word, const char* fen = "") {
    const auto board = movetext::test::position("chess", fen, moves);
    REQUIRE_FALSE(board->play(word).legal());
    return board->explain(word).cause;
}

}  // namespace

TEST_CASE("a piece that cannot get there") {
    CHECK(cause("", "Nf6") == "no knight can reach f6 (from b1 or g1)");
    CHECK(cause("", "Bg5") == "the path of the bishop on c1 is blocked by the pawn on d2");
    CHECK(cause("", "Ncf3") == "White has no knight on the c-file");
    CHECK(cause("", "Nd2") == "d2 is occupied by White's own pawn");
    CHECK(cause("", "e3e4") == "White has no piece on e3");
    CHECK(cause("e4 e5", "exd5") == "there is nothing on d5 for the pawn on e4 to capture");
}

TEST_CASE("a king that would be left in check") {
    CHECK(cause("e4 e5 Nf3 Nc6 Bb5 d6 Nc3", "Nd4") == "the knight on c6 is pinned to the king by the bishop on b5");
    CHECK(cause("d4 e6 c4 Bb4", "Nf3") == "the king stays in check from the bishop on b4");
    CHECK(cause("e4 b6 d4 Ba6", "Ke2") == "the king would be in check from the bishop on a6");
    CHECK(cause("c5", "bxc6", "8/2p5/8/KP5r/8/8/8/7k b - -") ==
          "taking en passant would expose the king to the rook on h5");
}

TEST_CASE("each condition of castling") {
    CHECK(cause("e4 e5 Ke2 Nc6 Ke1 Nf6", "O-O") == "the king has moved, on move 2");
    CHECK(cause("h4 e5 Rh2 Nc6 Rh1 Nf6", "O-O") == "the rook on h1 has moved, on move 2");
    CHECK(cause("g4 b6 a3 Bb7 a4 Bxh1", "O-O") == "the rook on h1 was captured on move 3");
    CHECK(cause("Nf3 e5", "O-O") == "castling is blocked by the bishop on f1");
    CHECK(cause("e4 b6 g3 Ba6 Bg2 Nc6 Nf3 e6", "O-O") ==
          "the king would pass through check on f1, which is attacked by the bishop on a6");
    CHECK(cause("", "O-O", "4k1r1/8/8/8/8/8/8/4K2R w K -") ==
          "the king would castle into check on g1, which is attacked by the rook on g8");
    CHECK(cause("", "O-O", "4k3/8/8/8/8/8/8/4K2R w - -") ==
          "the starting position gives White no right to castle kingside");
}

TEST_CASE("en passant and promotion") {
    CHECK(cause("e4 a6 e5 d5 Nf3 h6", "exd6") ==
          "en passant comes too late: the pawn went to d5 on move 2, and could be taken only at once");
    CHECK(cause("", "e8", "8/4P1k1/8/8/8/8/6K1/8 w - -") == "a promotion must name its piece");
    CHECK(cause("", "e8=K", "8/4P1k1/8/8/8/8/6K1/8 w - -") == "a pawn cannot be promoted to a king");
}

TEST_CASE("an ambiguous move lists its readings") {
    const auto why = movetext::test::position("chess", "", "d4 d5 Nf3 Nf6")->explain("Nd2");
    CHECK(why.candidates == std::vector<std::string>{"Nbd2", "Nfd2"});
}
