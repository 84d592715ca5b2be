#include <doctest/doctest.h>

#include "games/fairy/helpers.hpp"
#include "support/peer.hpp"

using namespace movetext;

namespace {

std::string problems_of(std::string_view ini) {
    std::vector<std::string> problems;
    games::fairy::read_rules(ini, "my.ini", problems);
    return text::join(problems, "\n");
}

/// Where a piece on d4 can go.
std::string squares_of(const std::string& betza, const std::string& fen = "8/8/8/8/3Z4/8/8/8") {
    const test::DefinedGame game{"[game]\ncustomPiece1 = z:" + betza + "\nimmobile = o\nstartFen = " + fen};
    std::vector<std::string> squares;
    for (const std::string& move : game.variant().start()->legal_moves(games::Notation::coordinates)) {
        squares.push_back(move.substr(2));
    }
    return test::sorted_words(squares);
}

}  // namespace

TEST_CASE("a mistake names file, line and key") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"gating = true", "gating: this key is not supported"},
        {"castling = no", "castling: expected true or false, not 'no'"},
        {"maxRank = 11", "maxRank: expected a number from 1 to 10, not '11'"},
        {"maxFile = m", "maxFile: expected a file from a to l, or from 1 to 12, not 'm'"},
        {"promotionPieceTypes = qz", "promotionPieceTypes: no piece of this game has the letter 'z'"},
        {"customPiece1 = z:mX", "customPiece1: 'X' is not a Betza atom"},
        {"customPiece1 = z:jR", "customPiece1: the modifier 'j' is not supported there"},
        {"customPiece1 = z:pN", "customPiece1: only a rider, such as R or NN, can hop"},
        {"customPiece26 = z:N", "customPiece26: this key is not supported"},
        {"rook = r:W", "rook: only the king and customPiece1 to customPiece25 take Betza moves"},
        {"startFen = 8/8 w", "startFen: the board has 2 ranks, not 8"},
        {"castlingKingsideFile = j", "castlingKingsideFile: king or rook would castle off the board"},
        {"castling", "castling: expected key = value"},
        {"\x1b[2J = 1", "\\x1b[2J: this key is not supported"},
    };
    for (const auto& [line, problem] : cases)
        CHECK(problems_of("# mine\n[a:chess]\n" + line) == "my.ini:3: " + problem);
    CHECK(problems_of("[a:janggi]") == "my.ini:1: janggi: this parent is neither built in nor defined above");
    CHECK(problems_of("king = k") == "my.ini:1: king: no [name] line has opened a game");
    CHECK(problems_of("[a:chess]\n[a:chess]") == "my.ini:2: a: this game is defined twice");
    CHECK(problems_of("[a:chess") == "my.ini:1: [a:chess: a game opens with [name] or [name:parent]");
    CHECK(problems_of("[a:chess]\nqueen = -") == "my.ini:1: startFen: 'Q' on rank 1 is not a piece");
}

TEST_CASE("a mistake spoils its own game and its children, and no other") {
    std::vector<std::string> problems;
    const auto family =
        games::fairy::read_rules("[a:chess]\ngating = true\n[b:a]\n[c:chess]\npocketSize = 5", "my.ini", problems);
    REQUIRE(family.variants.size() == 3);
    CHECK(family.variants[0].fault == "my.ini:2: gating: this key is not supported");
    CHECK(family.variants[1].fault == "my.ini:3: a: this parent has a mistake");
    CHECK(family.variants[2].start()->perft(2) == 400);
}

TEST_CASE("Betza's directions choose among an atom's leaps") {
    CHECK(squares_of("fsW") == "c4 d5 e4");
    CHECK(squares_of("fF") == "c5 e5");
    CHECK(squares_of("flF") == "c5");
    CHECK(squares_of("fN") == "c6 e6");
    CHECK(squares_of("fsN") == "b5 f5");
    CHECK(squares_of("fhN") == "b5 c6 e6 f5");
    CHECK(squares_of("vN") == "c2 c6 e2 e6");
    CHECK(squares_of("fCbZ") == "b1 c7 e7 f1");
}

TEST_CASE("Betza's riders, lame leaps and hoppers") {
    CHECK(squares_of("fR2") == "d5 d6");
    CHECK(squares_of("fDD") == "d6 d8");
    CHECK(squares_of("fnN", "8/8/8/3o4/3Z4/8/8/8").empty());
    CHECK(squares_of("fpR", "8/8/8/3o4/3Z4/8/8/8") == "d6 d7 d8");
    CHECK(squares_of("gQ", "8/8/5O2/3o4/3Z4/8/8/8") == "d6 g7");
    CHECK(squares_of("fmWfcF", "8/8/8/3oo3/3Z4/8/8/8") == "e5");
}

TEST_CASE("confined pieces, lame legs and facing kings are named as causes") {
    const test::DefinedGame game{"[game:xiangqi]"};
    const auto board = game.at("4k4/9/9/9/9/9/9/9/1R7/1N1K5");
    CHECK(test::why_refused(*board, "Nc3") == "the leg of the horse on b1 is blocked by the rook on b2");
    CHECK(test::why_refused(*board, "Kc1") == "c1 is outside the region of the king on d1");
    CHECK(test::why_refused(*board, "Ke1") == "the kings would face each other");
}

TEST_CASE("the parents that a rules file may name have the moves that Fairy-Stockfish lists") {
    test::PeerComparison peer;
    for (const std::string name :
         {"xiangqi",  "nocastle",    "5check", "suicide",    "codrus",       "losers",       "extinction",
          "kinglet",  "threekings",  "loop",   "chessgi",    "pocketknight", "hoppelpoppel", "newzealand",
          "almost",   "gardner",     "ai-wok", "asean",      "capahouse",    "caparandom",   "embassy",
          "janus",    "centaur",     "modern", "chancellor", "shako",        "breakthrough", "clobber",
          "jesonmor", "minixiangqi", "manchu", "minishogi",  "gorogoro",     "judkins",      "shogi"}) {
        const test::DefinedGame game{("[" + name).append(":").append(name).append("]")};
        peer.add(game.variant(), name, 1);
    }
    peer.check();
}

TEST_CASE("a piece that turns into its promoted type is marked in the FEN, and goes to a hand as what it was") {
    const test::DefinedGame game{"[game:crazyhouse]\npromotedPieceType = n:q"};
    const auto board = game.at("r6k/8/1N6/8/8/8/8/1K6[] w - -");
    REQUIRE(board->play("b6c8+").legal());
    CHECK(board->last_move() == "Nc8=Q+");
    CHECK(board->fen() == "r1+N4k/8/8/8/8/8/8/1K6[] b - - 1 1");
    CHECK(game.at(board->fen())->key() == board->key());
    REQUIRE(board->play("Rxc8").legal());
    CHECK(board->diagram().hands == "n");
}

TEST_CASE("a pseudo-royal piece may not be left attacked, and can be mated") {
    const test::DefinedGame game{"[game:extinction]\nextinctionPieceTypes = k\nextinctionPseudoRoyal = true"};
    const auto board = game.at("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
    REQUIRE(board->play("Ra8").legal());
    CHECK(test::why_refused(*board, "h6") == "a piece that Black must not lose would be attacked by the rook on a8");
    CHECK(board->ending().value_or(games::Ending{}).name == "checkmate");
}
