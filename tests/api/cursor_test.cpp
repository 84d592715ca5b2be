#include <doctest/doctest.h>

#include "movetext/movetext.hpp"

using namespace movetext;

namespace {

Game game_of(std::string text) {
    return Reader::from_text(std::move(text)).next().value();
}

std::string text_at(const Cursor& cursor, std::string_view field) {
    return std::get<std::string>(cursor.field(field));
}

}  // namespace

TEST_CASE("a cursor goes forward and back, and keeps its game alive") {
    Cursor cursor{game_of("[WhiteElo \"2100\"] 1. Nf3 {[%clk 0:01:00]} Nf6 2. Ng1 Ng8 $2 *")};
    CHECK(cursor.field("san").index() == 0);
    while (cursor.next()) {
    }
    CHECK(cursor.played() == 4);
    CHECK(std::get<std::int64_t>(cursor.field("repetitions")) == 2);
    CHECK(cursor.nags() == std::vector{2});
    cursor.go_to(1);
    CHECK(std::get<double>(cursor.field("clock")) == 60);
    CHECK(std::get<std::int64_t>(cursor.field("WhiteElo")) == 2100);
    CHECK(cursor.position().turn() == Side::black);
    CHECK_THROWS_AS(cursor.go_to(5), Error);
    CHECK_THROWS_AS(cursor.variation(0), Error);
}

TEST_CASE("a variation starts before the move that it replaces") {
    Cursor cursor{game_of("1. e4 e5 ({or} 1... c5 2. Nf3) 2. f4 *")};
    cursor.go_to(2);
    Cursor variation = cursor.variation(0);
    CHECK(variation.comments() == std::vector<std::string>{"or"});
    CHECK(variation.position().key() == 0x823c9b50fd114196);  // from the description of Polyglot's format
    variation.go_to(2);
    CHECK(text_at(variation, "fen") == "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    CHECK(text_at(cursor, "san") == "e5");
}

TEST_CASE("a cursor follows a set-up in mid-game, also when it comes back to it") {
    Game game = game_of("[GameType \"20\"] 1. 32-28 /FEN \"W:W46:B5\"/ 1. 46-41 5-10 *");
    REQUIRE(game.valid());
    Cursor cursor{game};
    for (int round = 0; round < 2; ++round) {
        cursor.go_to(3);
        CHECK(cursor.position().men().size() == 2);
        cursor.go_to(1);
        CHECK(cursor.position().men().size() == 40);
    }
    CHECK_THROWS_AS(game.set_main_line(game.main_line()), Error);
}

TEST_CASE("a game is built from a position and a tree") {
    Game game{Position{"chess", "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"}};
    game.set_main_line({.moves = {{.uci = "a1a8", .nags = {1}, .variations = {{.moves = {{.san = "0-0-0"}}}}}}});
    CHECK(to_text(game).ends_with("1. Ra8# $1 (1. O-O-O) 1-0\n\n"));
    CHECK(game.start().men().size() == 6);
    CHECK_THROWS_AS(game.set_main_line({.moves = {{.san = "Kg8"}}}), Error);
    CHECK(game.plies() == 1);
    game.set_result("0-1");
    CHECK(game.findings().at(0).code == "wrong-result");
}
