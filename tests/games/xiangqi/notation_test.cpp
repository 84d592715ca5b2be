#include <doctest/doctest.h>

#include "support/positions.hpp"
#include "text/strings.hpp"

using namespace movetext;
using test::position;

namespace {

std::string written(std::string_view fen, std::string_view moves, std::string_view notation) {
    const auto board = position("xiangqi", fen);
    std::vector<std::string> words;
    for (const std::string_view word : text::words(moves)) {
        REQUIRE_MESSAGE(board->play(word).legal(), std::string{word});
        words.push_back(board->last_move(*board->variant().notation(notation)));
    }
    return text::join(words, " ");
}

void check_spellings(std::string_view fen, std::string_view wxf, std::string_view chinese, std::string_view others,
                     std::string_view coordinates) {
    CHECK(written(fen, coordinates, "wxf") == wxf);
    CHECK(written(fen, coordinates, "chinese") == chinese);
    CHECK(written(fen, wxf, "uci") == coordinates);
    CHECK(written(fen, chinese, "uci") == coordinates);
    for (const std::string_view word : text::words(others)) CHECK(written(fen, word, "uci") == coordinates);
}

}  // namespace

TEST_CASE("one opening in every notation") {
    constexpr std::string_view moves = "h2e2 h9g7 e2e6 g6g5";
    CHECK(written("", moves, "san") == "C2=5 H8+7 C5+4 P7+1");
    CHECK(written("", moves, "iccs") == "H2-E2 H9-G7 E2-E6 G6-G5");
    CHECK(written("", moves, "chinese") == "炮二平五 马８进７ 炮五进四 卒７进１");
    CHECK(written("", moves, "traditional") == "炮二平五 馬８進７ 炮五進四 卒７進１");
    CHECK(written("", moves, "algebraic") == "Che2 Hg7 Cxe6 g5");
    CHECK(written("", moves, "algebraic-1-10") == "Che3 Hg8 Cxe7 Pg6");
    CHECK(written("", "c2.5 n8+7 砲5進4 兵七进一", "uci") == moves);
}

TEST_CASE("ranks count from 1 in the second dialect, and for an engine") {
    const auto board = position("xiangqi");
    board->use_dialect(1);
    REQUIRE(board->play("h3h10").legal());
    CHECK(board->last_move(games::Notation::coordinates) == "h2h9");
    CHECK(board->last_move(games::Notation::engine) == "h3h10");
    CHECK(board->play("a0a1").refusal == games::Refusal::unreadable);
}

TEST_CASE("like men on a file are told apart by their place") {
    constexpr std::string_view chariots = "4k4/9/9/9/2R6/9/9/2R6/9/3K5 w";
    check_spellings(chariots, "R+=8", "前车平八", "+R=8", "c5b5");
    check_spellings(chariots, "R-+2", "后车进二", "-R+2 後車進二 Rc2c4 R2c4", "c2c4");
    check_spellings("4k4/9/2r6/9/2r6/9/9/9/9/3K5 b", "R++1", "前车进１", "+R+1", "c5c4");
    check_spellings("4k4/9/2P6/2P6/2P6/9/9/9/9/3K5 w", "27=6", "中兵平六", "P.=6 二兵平六 Pb=6", "c6d6");
    check_spellings("4k4/9/2P3P2/2P3P2/9/9/9/9/9/3K5 w", "17=6", "三兵平六", "前七平六 +7=6", "c7d7");
}

TEST_CASE("a file number that fits two legal moves is ambiguous") {
    const auto board = position("xiangqi", "4k4/9/9/9/2R6/9/9/2R6/9/3K5 w");
    CHECK(board->play("R7=8").refusal == games::Refusal::ambiguous);
    CHECK(board->explain("R7=8").candidates == std::vector<std::string>{"R-=8", "R+=8"});
}
