#include "tools/repair/mending.hpp"

using doctest::Contains;
using movetext::test::doubts_about;
using movetext::test::mended;

TEST_CASE("a comment is closed where the moves take up again") {
    CHECK(mended("1. e4 e5 2. Nf3 {as in 1972 Nc6 3. Bb5 1-0") == "1. e4 e5 2. Nf3 {as in 1972} Nc6 3. Bb5 1-0");
    CHECK(mended("1. e4 e5 2. Nf3 {not 2. Qh5 2... Nc6 3. Bb5 *") == "1. e4 e5 2. Nf3 {not 2. Qh5} 2... Nc6 3. Bb5 *");
    CHECK(mended("1. e4 e5 {the end 1-0") == "1. e4 e5 {the end} 1-0");
}

TEST_CASE("a comment that a later one's brace closed gives its moves back") {
    CHECK(mended("1. e4 {best e5 2. Nf3 {natural} Nc6 *") == "1. e4 {best} e5 2. Nf3 {natural} Nc6 *");
    CHECK(mended("1. e4 {best e5 2. Nf3 {resigns} 1-0") == "1. e4 {best} e5 2. Nf3 {resigns} 1-0");
    CHECK(mended("1. e4 {a brace { in prose} e5 *") == "1. e4 {a brace { in prose} e5 *");
}

TEST_CASE("a slip behind an unclosed comment is not hidden in it") {
    CHECK(mended("1. e4 {best e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O-O Nf6 *") ==
          "1. e4 {best} e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O {repaired: was O-O-O} Nf6 *");
    CHECK(doubts_about("1. e4 {best Ke3 2. Ke6 Ka1 1-0").c_str() == Contains{"take up again nowhere"});
}

TEST_CASE("a forgotten parenthesis goes where both lines replay") {
    const std::string whole = "1. e4 e5 2. Nf3 (2. f4 exf4) 2... Nc6 3. Bb5 *";
    CHECK(mended("1. e4 e5 2. Nf3 (2. f4 exf4 2... Nc6 3. Bb5 *") == whole);
    CHECK(mended("1. e4 e5 2. Nf3 2. f4 exf4) 2... Nc6 3. Bb5 *") == whole);
    CHECK(mended("1. e4 e5 2. Nf3 [2. f4 exf4] 2... Nc6 3. Bb5 *") == whole);
}

TEST_CASE("a parenthesis that fits in two places is left") {
    const std::string doubts = doubts_about("1. e4 e5 (1... c5 2. Nf3 Nc6 3. Bb5 a6 1-0");
    CHECK(doubts.c_str() == Contains{"before 2. Nf3"});
    CHECK(doubts.c_str() == Contains{"at the end of the game"});
}

TEST_CASE("a stray bracket is dropped") {
    for (const std::string stray : {"(", ")", "{", "}", "]"}) {
        CHECK(mended("1. e4 e5 " + stray + " 2. Nf3 Nc6 *") == "1. e4 e5 2. Nf3 Nc6 *");
    }
    CHECK(mended("1. e4 e5 ( {open} 2. Nf3 Nc6 *") == "1. e4 e5 {open} 2. Nf3 Nc6 *");
}

TEST_CASE("false signs are mended, and missing ones are left out") {
    CHECK(mended("1. e4 d5 2. Bxb5# c6 + 3. ed5 *") ==
          "1. e4 d5 2. Bb5+ {repaired: was Bxb5#} c6 {repaired: dropped +} 3. ed5 *");
    CHECK(mended("1. e2xe4 *") == "1. e2-e4 {repaired: was e2xe4} *");
}

TEST_CASE("numbers are put in step, in variations too") {
    CHECK(mended("1.e4 e5 3.Nf3 (7. f4) 3... Nc6 3...Bb5 *") == "1.e4 e5 2.Nf3 (2. f4) 2... Nc6 3.Bb5 *");
    CHECK(mended("1. e4 e5 3. Nf3 Nc6 4. Bb5 *") == "1. e4 e5 {repaired: renumbered from 3 on} 2. Nf3 Nc6 3. Bb5 *");
    const std::string tags = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\"]\n";
    CHECK(mended(tags + "40... Kd7 42. e4 Ke6 *") == tags + "40... Kd7 41. e4 Ke6 *");
}

TEST_CASE("a result is mended only if the final position settles it") {
    CHECK(mended("[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4# 1-0") ==
          "[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4# {repaired: Result tag was 1-0, result was 1-0} 0-1");
    CHECK(mended("[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4# *") ==
          "[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4# {repaired: result was *} 0-1");
    CHECK(mended("[Result \"0-1\"]\n1. f3 e5 1-0") == "[Result \"0-1\"]\n1. f3 e5 1-0");
}
