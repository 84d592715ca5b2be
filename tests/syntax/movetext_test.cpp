#include <doctest/doctest.h>

#include "support/reading.hpp"

using namespace movetext;

namespace {

/// Each game's moves and result, or the code and token of its first error.
std::string reading_of(const std::string& text) {
    const pipeline::Contents contents = test::read_all(text);
    std::string games;
    for (const record::Game& game : contents.games) {
        games += games.empty() ? "" : " | ";
        const auto error = std::find_if(game.findings.begin(), game.findings.end(), [](const auto& finding) {
            return finding.severity() == record::Severity::error;
        });
        games += game.valid ? test::moves_of(game) + " " + game.result
                            : std::string{record::describe(error->code).name} + " " + error->token;
    }
    return games;
}

std::vector<int> nags_of(const std::string& text) {
    const pipeline::Contents contents = test::read_all(text);
    std::vector<int> nags;
    for (const record::Node& glyph : (*contents.games.at(0).main_line().moves()).notes.glyphs())
        nags.push_back(static_cast<int>(glyph.value));
    return nags;
}

}  // namespace

TEST_CASE("move numbers come in any form, or not at all") {
    for (const char* text :
         {"1. e4 e5 2. Nf3", "1.e4 1...e5 2.Nf3", "1) e4 e5 2) Nf3", "1 e4 1. ... e5 2 . Nf3", "e4 e5 Nf3",
          "1e4 e5 2Nf3", "01. e4 1…e5 02. Nf3", "1. e4, e5, 2. Nf3.", "1. | e4 | e5\n2. | Nf3", "１．e4 e5 ２．Nf3"}) {
        CAPTURE(text);
        CHECK(reading_of(text) == "e4 e5 Nf3 *");
    }
}

TEST_CASE("a draw has many spellings") {
    for (const std::string result : {"1/2-1/2", "½-½", "½–½", "1/2", "½", "0.5-0.5", "1/2 - 1/2", "½:½", "\xBD-\xBD"}) {
        CAPTURE(result);
        CHECK(reading_of("1. e4 " + result + " 1. d4 1 - 0") == "e4 1/2-1/2 | d4 1-0");
    }
}

TEST_CASE("0-0 is castling unless it is the last word and the Result tag's") {
    const std::string moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0";
    CHECK(reading_of(moves) == "e4 e5 Nf3 Nf6 Be2 Be7 O-O *");
    CHECK(reading_of("[Result \"0-0\"] " + moves + " 0-0") == "e4 e5 Nf3 Nf6 Be2 Be7 O-O 0-0");
    CHECK(reading_of("[Result \"+/-\"]\n\n+/-\n\n[Result \"*\"] 1. e4 +/- *") == " +/- | e4 *");
}

TEST_CASE("signs become NAGs, glued on or apart") {
    CHECK(nags_of("1. e4!? $14 *") == std::vector{5, 14});
    CHECK(nags_of("1. e4± *") == std::vector{16});
    CHECK(nags_of("1. e4+- *") == std::vector{18});
    CHECK(nags_of("1. e4 ?? =/+. *") == std::vector{4, 15});
    CHECK(nags_of("1. $140 e4(!) *") == std::vector{140, 1});
    CHECK(reading_of("1. e4 $256 *") == "unreadable-move $256");
}

TEST_CASE("nothing is trimmed from a word until something legal is left") {
    for (const std::string word : {"Mf3", "Nf33", "Nf3x", "xNf3", "Nf3Nf6", "N.f3", "3f", "Nf3/"}) {
        CHECK(reading_of("1. e4 e5 2. " + word + " *") == "unreadable-move " + word);
    }
}

TEST_CASE("a result inside a variation does not end the game") {
    CHECK(reading_of("1. e4 (1. d4 d5 1-0) e5 (1... c5 0-1 {in 30}) 2. Nf3 *") == "e4 e5 Nf3 *");
    CHECK(reading_of("1. e4 (1. d4 d5 1-0\n\n1. c4 *") == "unclosed-variation ( | c4 *");
}

TEST_CASE("games without tags are parted by results, rules, or a fresh move 1") {
    CHECK(reading_of("1. e4 e5 2. Nf3\n\n1. d4 d5\n------\nc4 c5") == "e4 e5 Nf3 * | d4 d5 * | c4 c5 *");
    CHECK(reading_of("1. e4 {oops e5 1-0\n\n1. d4 {fine} d5 0-1") == "unclosed-comment { | d4 d5 0-1");
}

TEST_CASE("games of one move are parted too, but not a two-column log's first two lines") {
    CHECK(reading_of("1. e4 e5\n\n1. d4 d5") == "e4 e5 * | d4 d5 *");
    CHECK(reading_of("1. e4\n1. e5\n2. Nf3") == "e4 e5 Nf3 *");
}

TEST_CASE("a heading may follow a game that has no result") {
    CHECK(reading_of("[A \"1\"]\n1. e4 e5\n\nRound 2\n\n[A \"2\"]\n1. d4 *") == "e4 e5 * | d4 *");
    CHECK(reading_of("[A \"1\"]\n1. e4 e5\n\nthen Nf3\n\n[A \"2\"]\n1. d4 *") == "unreadable-move then | d4 *");
}

TEST_CASE("a knight that has come apart from its square is no novelty sign") {
    CHECK(reading_of("1. e4 e5 2. N f3 *") == "unreadable-move N");
    CHECK(nags_of("1. e4 N 1... e5 *") == std::vector{146});
}

TEST_CASE("a comment that seems to have swallowed moves is pointed out") {
    CHECK(test::codes_in(test::read_all("1. e4, e5; 2. Nf3, Nc6; 3. Bb5 1-0")) == "moves-in-comment");
    CHECK(test::codes_in(test::read_all("1. e4 {a {b} e5 ; as in the 1-0\n2. Nf3 *")) == "");
}

TEST_CASE("a numbered heading is no game, and prose with moves in it is pointed out") {
    const pipeline::Contents contents = test::read_all("1. Round one\n12.05.2019\n\n1. e4 *\nThen came 1. d4 d5.");
    CHECK(contents.games.size() == 1);
    CHECK(test::codes_in(contents) == "skipped-moves");
}

TEST_CASE("a two-column log may have a heading below its tags") {
    CHECK(reading_of("[Event \"x\"]\n\nNo. | White | Black\n----|-------|------\n1. | e4 | e5\n2.") == "e4 e5 *");
}

TEST_CASE("padded draughts moves are one word, and results are whole words") {
    CHECK(reading_of("[GameType \"21\"] 1. 9 - 14 22- 18 2. 5 -9* 1- 0") == "9-14 22-18 5-9 1-0");
}
