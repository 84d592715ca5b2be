#include <doctest/doctest.h>

#include "games/fairy/helpers.hpp"
#include "support/peer.hpp"
#include "support/positions.hpp"

using namespace movetext;

namespace {

constexpr std::array fairy_games{"capablanca", "gothic",     "grand",      "shatranj",   "courier",
                                 "makruk",     "amazon",     "knightmate", "nightrider", "grasshopper",
                                 "berolina",   "los-alamos", "ultima"};

}  // namespace

TEST_CASE("each built-in fairy game has the move counts of the table") {
    for (const char* game : fairy_games) test::check_perft_table("perft-chess-family.tsv", game);
}

TEST_CASE("positions and moves of random fairy games read back") {
    for (const char* game : fairy_games) test::check_random_games(game, 2, 200);
}

TEST_CASE("random games have the moves that Fairy-Stockfish lists") {
    test::PeerComparison peer;
    for (const char* game :
         {"capablanca", "gothic", "grand", "shatranj", "courier", "makruk", "amazon", "knightmate", "los-alamos"}) {
        const auto& variant = *test::catalog().find(game);
        peer.add(variant, variant.engine_name, 2);
    }
    peer.check();
}

TEST_CASE("a refused move names its cause") {
    struct Case {
        const char* game;
        const char* fen;
        const char* word;
        const char* cause;
    };
    const std::vector<Case> cases{
        {"grasshopper", "4k3/8/8/8/8/8/8/G3K3 w", "Ga3", "the grasshopper on a1 has no hurdle on its way to a3"},
        {"grasshopper", "4k3/8/8/8/8/8/P7/G3K3 w", "Ga4",
         "the grasshopper on a1 cannot land so far behind its hurdle, the pawn on a2"},
        {"grasshopper", "4k3/8/8/8/8/8/4B3/2g1K3 w", "Bd1", "the king would be in check from the grasshopper on c1"},
        {"nightrider", "4k3/8/8/8/8/1P6/8/N3K3 w", "Nc5", "the nightrider on a1 is blocked by the pawn on b3"},
        {"berolina", "", "e2e3", "the pawn on e2 goes to e3 only to capture"},
        {"amazon", "4k3/8/8/8/8/P7/8/4K3 w", "a5", "the pawn on a3 cannot make that move from where it stands"},
        {"amazon", "", "Qd3", "no piece of this game has the letter Q"},
        {"los-alamos", "", "g3", "the board runs from a1 to f6"},
        {"los-alamos", "5k/P5/6/6/6/5K w", "a6=B", "a pawn cannot promote to B in this game"},
        {"makruk", "", "O-O", "there is no castling in this game"},
        {"capablanca", "5k1r2/10/10/10/10/10/10/5K3R w K", "O-O", "the king would be attacked on h1"},
        {"grand", "4k5/P9/10/10/10/10/10/10/10/3QK5 w", "a10=Q", "White may not have another queen"},
        {"grand", "4k5/P9/10/10/10/10/10/10/10/3QK5 w", "a10", "a pawn must promote on a10"},
        {"grand", "", "Re1", "more than one rook can go to e1"},
    };
    for (const Case& c : cases) CHECK(test::why_refused(*test::position(c.game, c.fen), c.word) == c.cause);
}

TEST_CASE("a forced promotion with one choice needs no suffix") {
    CHECK(test::position("makruk", "4k3/8/8/P7/8/8/8/4K3 w", "a6")->last_move() == "a6=M");
}

TEST_CASE("a Berolina pawn's double step names two squares in a FEN") {
    const auto board = test::position("berolina", "4k3/8/8/8/3p4/8/2P5/K7 w", "Pe4");
    CHECK(board->fen() == "4k3/8/8/8/3pP3/8/8/K7 b - d3e4 0 1");
    CHECK(test::removed_by(*test::position("berolina", board->fen()), "Pxd3") == "e4");
}

TEST_CASE("a bared king loses unless he bares the other at once") {
    const char* fen = "8/8/8/8/8/3k4/3n4/K2R4 w";
    CHECK_FALSE(test::position("shatranj", fen, "Rxd2+ Kxd2")->ending().value_or(games::Ending{}).winner);
    CHECK(test::position("shatranj", fen, "Rxd2+ Ke4")->ending().value_or(games::Ending{}).winner ==
          games::Side::white);
}

TEST_CASE("ten ranks may be numbered from 0, as XBoard does") {
    const auto board = test::position("grand");
    board->use_dialect(board->variant().dialect("xboard").value_or(0));
    REQUIRE(board->play("Rae0").legal());
    CHECK(board->last_move() == "Rae1");
}

TEST_CASE("a shuffled castling field switches to Chess960's rules") {
    const auto board = test::position("Capablanca960", "5k4/10/10/10/10/10/10/RK7R w KQ", "O-O-O");
    CHECK(board->fen() == "5k4/10/10/10/10/10/10/2KR5R b - - 1 1");
    CHECK(board->last_move(games::Notation::coordinates) == "b1a1");
}
