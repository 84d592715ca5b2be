#include <doctest/doctest.h>

#include "support/positions.hpp"

using namespace movetext;
using games::Side;
using test::position;

namespace {

std::string why(std::string_view game, std::string_view fen, std::string_view moves, std::string_view word) {
    const auto board = position(game, fen, moves);
    REQUIRE_FALSE(board->play(word).legal());
    return board->explain(word).cause;
}

/// The ending's name and its winner.
std::string end_of(std::string_view game, std::string_view fen, std::string_view moves = "") {
    const auto ending = position(game, fen, moves)->ending();
    if (!ending) return "none";
    return std::string{ending->name} + (!ending->winner                 ? " draw"
                                        : ending->winner == Side::white ? " white"
                                                                        : " black");
}

std::string fen_fault(std::string_view game, std::string_view fen) {
    const auto set = position(game)->set_up(fen);
    return set ? "" : set.error();
}

}  // namespace

TEST_CASE("the tags of servers and programs name their games") {
    const std::vector<std::pair<std::string, std::string>> tags{{"zh", "crazyhouse"},
                                                                {"Atomic960", "atomic"},
                                                                {"3 check", "three-check"},
                                                                {"3check960", "three-check"},
                                                                {"Kingofthehill", "king-of-the-hill"},
                                                                {"Racing Kings", "racing-kings"}};
    for (const auto& [tag, name] : tags) CHECK(position(tag)->variant().name == name);
    CHECK(position("Atomic960")->shuffled_castling());
    CHECK_FALSE(position("Atomic")->shuffled_castling());
}

TEST_CASE("crazyhouse: a promoted man returns as a pawn") {
    CHECK(position("zh", "r3k3/1P6/8/8/8/8/8/4K3/n w - - 0 1", "b8=Q+")->fen() ==
          "rQ~2k3/8/8/8/8/8/8/4K3[n] b - - 0 1");
    CHECK(position("zh", "rQ~2k3/8/8/8/8/8/8/4K3[n] b - - 0 1", "Rxb8")->fen() ==
          "1r2k3/8/8/8/8/8/8/4K3[np] w - - 0 2");
}

TEST_CASE("crazyhouse: a drop that blocks means that it is not mate") {
    CHECK(end_of("zh", "R5k1/5ppp/8/8/8/8/8/4K3[] b - - 0 1") == "checkmate white");
    CHECK(end_of("zh", "R5k1/5ppp/8/8/8/8/8/4K3[p] b - - 0 1") == "checkmate white");
    CHECK(end_of("zh", "R5k1/5ppp/8/8/8/8/8/4K3[n] b - - 0 1") == "none");
}

TEST_CASE("crazyhouse: a refused drop names its cause") {
    const char* fen = "4k3/8/8/8/8/8/8/r3K3[NP] w - - 0 1";
    CHECK(why("zh", fen, "", "Q@d1") == "White has no queen in hand");
    CHECK(why("zh", fen, "", "K@d1") == "White has no king in hand");
    CHECK(why("zh", fen, "", "@d1") == "a pawn cannot be dropped on the first or last rank");
    CHECK(why("zh", fen, "", "N@a1") == "a drop needs an empty square, and the rook on a1 is there");
    CHECK(why("zh", fen, "", "N@h5") == "the king stays in check from the rook on a1");
}

TEST_CASE("crazyhouse: a position repeats across captures") {
    CHECK(position("zh", "4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1", "N@e7 Kxe7 Kd1 N@d2 Kxd2 Ke8 Kd1 Kd8 Ke2 Kd7 Ke1 Ke8")
              ->repetitions() == 2);
}

TEST_CASE("atomic: blowing up the king wins, even out of check") {
    const auto board = position("atomic", "3nk3/8/8/8/8/8/4r3/3QK3 w - - 0 1", "Qxd8");
    CHECK(board->last_move() == "Qxd8#");
    CHECK(board->trace_at(1).captured == std::vector{59, 60});
    CHECK(end_of("atomic", board->fen()) == "explosion white");
}

TEST_CASE("atomic: a refused move names its cause") {
    const char* fen = "4k3/8/8/8/8/8/3n4/3QK3 w - - 0 1";
    CHECK(why("atomic", fen, "", "Kxd2") == "a king cannot capture, as he would blow himself up");
    CHECK(why("atomic", fen, "", "Qxd2") == "the explosion on d2 would destroy White's own king");
    CHECK(why("atomic", "4k1r1/8/8/8/8/8/6P1/4K2R b K - 0 1", "Rxg2", "O-O") ==
          "the rook on h1 was blown up on move 1");
}

TEST_CASE("atomic: kings that touch are not in check") {
    CHECK(position("atomic", "8/8/8/8/8/8/4k3/R3K2q w Q - 0 1")->play("O-O-O").legal());
}

TEST_CASE("antichess: the captures that were due are listed") {
    const auto board = position("antichess", "", "e4 d5");
    CHECK(board->explain("Nf3").cause == "capturing is compulsory");
    CHECK(board->explain("Nf3").candidates == std::vector<std::string>{"exd5"});
    CHECK(board->explain("O-O").cause == "there is no castling in this game");
}

TEST_CASE("antichess: having no man or no move wins, but suicide counts the men") {
    CHECK(end_of("antichess", "8/8/8/8/8/8/k7/R7 w - - 0 1", "Rxa2") == "no-pieces black");
    const char* blocked = "8/8/8/8/p7/P7/P7/8 w - - 0 1";
    CHECK(end_of("antichess", blocked) == "stalemate white");
    CHECK(end_of("suicide", blocked) == "stalemate black");
    CHECK(end_of("antichess", "8/8/8/8/8/8/8/Bb6 w - - 0 1") == "insufficient-material draw");
}

TEST_CASE("three-check: a FEN counts the checks needed or those given") {
    CHECK(position("3check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0")->fen() == "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1");
    CHECK(end_of("3check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "Ra8") == "three-checks white");
    CHECK(why("3check", "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "Ra8", "Ke7") ==
          "the game has ended with the third check");
}

TEST_CASE("king of the hill: a bare king can still win") {
    CHECK(end_of("koth", "4k3/8/8/8/8/4K3/8/8 w - - 0 1") == "none");
    CHECK(end_of("koth", "4k3/8/8/8/8/4K3/8/8 w - - 0 1", "Kd4") == "king-in-centre white");
}

TEST_CASE("racing kings: Black has one more move only if his king can arrive") {
    const char* level = "8/k5K1/8/8/8/8/8/8 w - - 0 1";
    CHECK(end_of("racing-kings", level, "Kg8") == "none");
    CHECK(end_of("racing-kings", level, "Kg8 Ka8") == "race-drawn draw");
    CHECK(end_of("racing-kings", level, "Kg8 Ka6") == "race-won white");
    CHECK(end_of("racing-kings", "8/6K1/k7/8/8/8/8/8 w - - 0 1", "Kg8") == "race-won white");
    CHECK(why("racing-kings", "", "", "Nc3") ==
          "no move may give check, and the enemy king would be attacked by the knight on c3");
}

TEST_CASE("horde: a double step from the first rank cannot be taken en passant") {
    CHECK(why("horde", "4k3/8/8/8/8/1p6/8/P7 w - - 0 1", "a3", "bxa2") ==
          "a double step from the first rank cannot be taken en passant");
    CHECK(end_of("horde", "4k3/8/8/8/1p6/8/P7/8 w - - 0 1", "a4 bxa3") == "no-pieces black");
}

TEST_CASE("a FEN that does not fit the variant is refused") {
    CHECK(fen_fault("horde", "4k3/8/8/8/8/8/8/4K3 w - - 0 1") == "White has a king, which the horde never has");
    CHECK(fen_fault("zh", "4k3/8/8/8/8/8/8/4K3[K] w - - 0 1") == "a king cannot be in hand");
    CHECK(fen_fault("koth", "8/8/8/8/8/8/8/4K3 w - - 0 1") == "Black has no king");
    CHECK(fen_fault("3check", "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1").starts_with("the checks are counted"));
}
