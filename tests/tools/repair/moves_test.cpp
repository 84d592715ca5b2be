#include "tools/repair/mending.hpp"

using doctest::Contains;
using movetext::test::doubts_about;
using movetext::test::mended;

TEST_CASE("a mistyped move is mended, and the comment keeps what was written") {
    for (const std::string slip : {"Bb6", "Ba5", "B5b", "bB5", "Nb5", "b5", "BbS", "8b5", "bb5"}) {
        CHECK(mended("1. e4 e5 2. Nf3 Nc6 3. " + slip + " a6 4. Bxc6 dxc6 5. O-O *") ==
              "1. e4 e5 2. Nf3 Nc6 3. Bb5 {repaired: was " + slip + "} a6 4. Bxc6 dxc6 5. O-O *");
    }
}

TEST_CASE("a legal slip is found from the move that it makes illegal") {
    CHECK(mended("1. e4 e5 2. Nh3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3 Qxe4+ *") ==
          "1. e4 e5 2. Nf3 {repaired: was Nh3} Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3 Qxe4+ *");
}

TEST_CASE("castling on the wrong side is mended in the last move, and marks stay with their move") {
    CHECK(mended("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O-O!? *") ==
          "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O!? {repaired: was O-O-O} *");
}

TEST_CASE("an ambiguous move is mended only if later play settles it") {
    CHECK(mended("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Ne5 *") ==
          "1. d4 d5 2. Nf3 Nf6 3. Nbd2 {repaired: was Nd2} e6 4. Ne5 *");
    const std::string doubts = doubts_about("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *");
    CHECK(doubts.c_str() == Contains{"3. Nbd2 for Nd2"});
    CHECK(doubts.c_str() == Contains{"3. Nfd2 for Nd2"});
}

TEST_CASE("a check sign decides between two slips") {
    CHECK(mended("1. e4 d5 2. Bc5+ *") == "1. e4 d5 2. Bb5+ {repaired: was Bc5+} *");
    CHECK(doubts_about("1. e4 e6 2. Bc5 *").c_str() == Contains{"2. Bc4 for Bc5"});
}

TEST_CASE("a skipped half-move is put back, whether or not the writer counted on") {
    const std::string whole = "1. e4 e5 2. Nf3 {repaired: was left out} Nc6 3. Nxe5 Nxe5 4. d4 *";
    CHECK(mended("1. e4 e5 2. Nc6 3. Nxe5 Nxe5 4. d4 *") == whole);
    CHECK(mended("1. e4 e5 2. Nc6 Nxe5 3. Nxe5 d4 *") == whole);
}

TEST_CASE("a doubled half-move is dropped, whether or not the writer counted on") {
    const std::string once = "1. e4 e5 2. Nf3 Nc6 {repaired: dropped Nc6} 3. Bb5 a6 4. Ba4 *";
    CHECK(mended("1. e4 e5 2. Nf3 Nc6 Nc6 3. Bb5 a6 4. Ba4 *") == once);
    CHECK(mended("1. e4 e5 2. Nf3 Nc6 3. Nc6 Bb5 4. a6 Ba4 *") == once);
}

TEST_CASE("a whole missing move is not explained away as another slip") {
    CHECK(doubts_about("1. e4 e5 2. Nf3 Nc6 4. Bxc6 dxc6 5. O-O b5 *").c_str() == Contains{"was left out"});
}

TEST_CASE("a word of prose becomes a comment") {
    CHECK(mended("1. e4 e5 2. Nf3 resigns 1-0") == "1. e4 e5 2. Nf3 {repaired: dropped resigns} 1-0");
}

TEST_CASE("slips in the main line and in a variation are mended together") {
    CHECK(mended("1. e4 e5 2. Nf3 (2. f4 exf5 3. Nf3 g5) 2... N6c 3. Bb5 a6 4. Bxc7 dxc6 5. O-O f6 6. d4 *") ==
          "1. e4 e5 2. Nf3 (2. f4 exf4 {repaired: was exf5} 3. Nf3 g5) 2... Nc6 {repaired: was N6c} 3. Bb5 a6 "
          "4. Bxc6 {repaired: was Bxc7} dxc6 5. O-O f6 6. d4 *");
}

TEST_CASE("a game is mended wholly or not at all") {
    CHECK(doubts_about("1. d4 d5 2. N3f Nf6 3. c3 (3. Nd2) 3... e6 4. Ne5 *").c_str() ==
          Contains{"clear, but not changed: 2. Nf3 for N3f"});
}

TEST_CASE("the moves of a valid game are never changed") {
    CHECK(mended("1. e4 d5 2. Bc4+ c6 *") == "1. e4 d5 2. Bc4 {repaired: was Bc4+} c6 *");
}

TEST_CASE("the search stops at its budget") {
    CHECK(doubts_about("1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Bxc6 *", 50).c_str() == Contains{"budget of 50 positions"});
}

TEST_CASE("a mended move is written as the record writes the others") {
    CHECK(mended("1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0-0 S6f 5. Te1 0-0 6. c3 De7 7. d4 Lb6 *") ==
          "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0 {repaired: was 0-0-0} Sf6 {repaired: was S6f} 5. Te1 0-0 6. c3 De7 "
          "7. d4 Lb6 *");
    CHECK(mended("1. e4 e5 2. ♘f3 ♘c6 3. ♖b5 *") == "1. e4 e5 2. ♘f3 ♘c6 3. ♗b5 {repaired: was ♖b5} *");
    CHECK(mended("1. e2-e4 e7-e5 2. Ng1-f4 Nb8-c6 3. Nf3xe5 *") ==
          "1. e2-e4 e7-e5 2. Ng1-f3 {repaired: was Ng1-f4} Nb8-c6 3. Nf3xe5 *");
    CHECK(mended("e2e4 e7e5 g1f4 b8c6 f3e5 *") == "e2e4 e7e5 g1f3 {repaired: was g1f4} b8c6 f3e5 *");
}

TEST_CASE("xiangqi is mended in each of its notations") {
    const std::string tag = "[Variant \"Xiangqi\"]\n";
    CHECK(mended(tag + "1. H2-E2 H9-G7 2. H0-G3 I9-H9 3. G2-E1 *") ==
          tag + "1. H2-E2 H9-G7 2. H0-G2 {repaired: was H0-G3} I9-H9 3. G2-E1 *");
    CHECK(mended(tag + "1. C2.5 H8+7 2. H2+3 R9.7 3. R1.2 R8+1 *") ==
          tag + "1. C2.5 H8+7 2. H2+3 R9.8 {repaired: was R9.7} 3. R1.2 R8+1 *");
    CHECK(mended(tag + "1. 炮二平五 马８进７ 2. 马二进三 车９平７ 3. 车一平二 车８进１ *") ==
          tag + "1. 炮二平五 马８进７ 2. 马二进三 车９平８ {repaired: was 车９平７} 3. 车一平二 车８进１ *");
}

TEST_CASE("draughts and Othello are mended") {
    CHECK(mended("[GameType \"20\"]\n1. 32-28 19-32 2. 28x19 14x23 3. 37-32 *") ==
          "[GameType \"20\"]\n1. 32-28 19-23 {repaired: was 19-32} 2. 28x19 14x23 3. 37-32 *");
    CHECK(mended("[Variant \"Othello\"]\n1. F5 D6 2. 3C D3 3. C4 F4 *") ==
          "[Variant \"Othello\"]\n1. F5 D6 2. C3 {repaired: was 3C} D3 3. C4 F4 *");
}

TEST_CASE("a slip after a pass in Othello has the number of its own side") {
    CHECK(doubts_about("[Variant \"Othello\"]\nd3 c3 b3 b2 f5 a3 a1 c1 e3 h2 *").c_str() == Contains{"6. d2 for h2"});
}

TEST_CASE("jumps written as moves of their own are joined") {
    const std::string tags = "[GameType \"20\"]\n[FEN \"W:W32,50:B1,18,28\"]\n";
    CHECK(mended(tags + "1. 32x23 23x12 2. 1-6 50-45 *") ==
          tags + "1. 32x23x12 {repaired: was 32x23 23x12} 1... 1-6 2. 50-45 *");
}
