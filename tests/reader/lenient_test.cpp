#include <doctest/doctest.h>

#include "support/reading.hpp"

using namespace movetext;

namespace {

/// The findings' codes and the moves. The game must be invalid without leniency, and read back with it once written.
std::string leniently(const std::string& text) {
    CHECK_FALSE(test::read_game(text).valid);
    const pipeline::Contents contents = test::read_all(text, {.lenient = true});
    const record::Game& game = contents.games.at(0);
    for (const char* format : {"pgn", "jsonl"}) {
        if (game.valid)
            CHECK(test::fen_of(test::read_game(test::written(game, format), {.lenient = true})) == test::fen_of(game));
    }
    return test::codes_in(contents) + ": " + test::moves_of(game);
}

}  // namespace

TEST_CASE("a check that was overlooked stays a check, and the king cannot be taken") {
    CHECK(leniently("1. e4 f5 2. Qh5+ Nc6 3. a3 a6 *") == "lenient-move lenient-move: e4 f5 Qh5+ Nc6 a3+ a6");
    CHECK(leniently("1. e4 f5 2. Qh5+ Nc6 3. Qxe8 *") == "lenient-move illegal-move: e4 f5 Qh5+ Nc6");
}

TEST_CASE("leniency allows castling without the right, but no move that a piece cannot make") {
    CHECK(leniently("[FEN \"4k3/8/8/8/8/8/8/4K2R w - -\"]\n1. O-O Kd7 *") == "lenient-move: O-O Kd7");
    CHECK(leniently("1. O-O *") == "illegal-move: ");
    CHECK(leniently("1. Bc4 *") == "illegal-move: ");
    CHECK(leniently("1. f3 e5 2. g4 Qh4# 3. a3 *") == "illegal-move: f3 e5 g4 Qh4#");
}

TEST_CASE("a pinned knight's move is told from its twin's") {
    CHECK(leniently("1. d4 e6 2. e4 Bb4+ 3. Nc3 a6 4. Nce2 *").ends_with("a6 Nce2"));
    CHECK(leniently("[Variant \"Amazon\"]\n[FEN \"4k3/8/8/b7/8/8/7R/4K1R1 w\"]\n1. Rgg2 *") == "lenient-move: Rgg2");
}

TEST_CASE("a diagram without kings has no mate and no draw") {
    CHECK(leniently("[FEN \"8/8/8/8/8/8/8/N7 w - -\"]\n1. Nb3 -- 2. Nc5 *") == "lenient-fen null-move: Nb3 -- Nc5");
    CHECK(leniently("[FEN \"4k3/8/8/8/8/8/8/R7 w - -\"]\n1. Ra8+ Ke7 *") == "lenient-fen: Ra8+ Ke7");
}

TEST_CASE("an electronic board's king moves after the end are passed over") {
    CHECK(leniently("1. f3 e5 2. g4 Qh4# 3. Kd4 {put} Ke5 0-1") == "board-moves: f3 e5 g4 Qh4#");
    CHECK(leniently("1. e4 e5 2. Kd5 1-0") == "board-moves: e4 e5");
    CHECK(leniently("1. e4 e5 2. Kd5 Nf6 1-0") == "illegal-move: e4 e5");
}

TEST_CASE("leniency has its meaning in the other games") {
    CHECK(leniently("[Variant \"Capablanca\"]\n[FEN \"10/10/10/10/10/p9/10/R9 w\"]\n1. Rxa3 *") == "lenient-fen: Rxa3");
    CHECK(leniently("[Variant \"Capablanca\"]\n[FEN \"r4k4/10/10/10/10/10/10/1K8 w\"]\n1. Ka1 Kf7 *") ==
          "lenient-move: Ka1 Kf7+");
    CHECK(leniently("[Variant \"Antichess\"]\n1. e4 d5 2. a3 dxe4 *") == "lenient-move: e4 d5 a3 dxe4");
    CHECK(leniently("[Variant \"Crazyhouse\"]\n1. e4 f5 2. Qh5+ a6 3. exf5 *").starts_with("lenient-move: "));
    CHECK(leniently("[Variant \"Xiangqi\"]\n[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n1. K5=6 *") == "lenient-move: K5=6");
    CHECK(leniently("[Variant \"Xiangqi\"]\n[FEN \"r8/9/9/9/9/9/9/9/9/R8 w\"]\n1. R9+9 *") == "lenient-fen: R9+9");
    CHECK(leniently("[GameType \"20\"]\n1. 32-28 19-23 2. 31-27 *") == "lenient-move: 32-28 19-23 31-27");
    CHECK(leniently("[GameType \"20\"]\n[FEN \"W:W32,35:B18,28,30\"]\n1. 35x24 *") == "lenient-move: 35x24");
}
