#include <doctest/doctest.h>

#include <filesystem>

#include "movetext/movetext.hpp"
#include "support/files.hpp"

using namespace movetext;

TEST_CASE("a reader gives every game, and each outlives it") {
    std::vector<Game> games;
    {
        Reader reader =
            Reader::from_text("[White \"A\"] 1. e4 {best} (1. d4) e5 1-0\nThen 1. d4 d5\n[Round \"2\"]\n1. e5 *");
        while (auto game = reader.next()) games.push_back(*game);
        CHECK(reader.take_remarks().at(0).code == "skipped-moves");
    }
    REQUIRE(games.size() == 2);
    CHECK(games[0].tag("White") == "A");
    CHECK(games[0].result() == "1-0");
    CHECK(games[0].main_line().moves.at(0).variations.at(0).moves.at(0).uci == "d2d4");
    CHECK_FALSE(games[1].valid());
    CHECK(games[1].findings().at(0).line == 4);
    CHECK(to_text(games[1]) == "[Round \"2\"]\n1. e5 *\n\n");
}

TEST_CASE("setting a tag changes one copy of a game") {
    const Game game = Reader::from_text("1. e4 *").next().value();
    Game copy = game;
    copy.set_tag("Event", "\"x\"\n");
    CHECK(to_text(copy).starts_with("[Event \"\\\"x\\\" \"]\n"));
    CHECK_FALSE(game.tag("Event"));
    CHECK_THROWS_AS(copy.set_tag("a b", ""), Error);
    CHECK_THROWS_AS(copy.set_tag("FEN", ""), Error);
}

TEST_CASE("a missing file is an Error, after which reading goes on") {
    Reader reader = Reader::open("no/such/file.pgn");
    CHECK_THROWS_AS(reader.next(), Error);
    CHECK_FALSE(reader.next());
    CHECK_THROWS_AS(Reader::from_text("", {.variant = "moonrock"}), Error);
}

TEST_CASE("a writer replaces its file only on commit") {
    const std::string path = std::filesystem::current_path() / "api-test.jsonl.gz";
    Writer writer{path, Format::jsonl};
    writer.write(Reader::from_text("1. 32-28 *").next().value());
    CHECK_FALSE(std::filesystem::exists(path));
    writer.commit();
    CHECK(Reader::open(path).next().value().variant() == "international");
    std::filesystem::remove(path);
}

TEST_CASE("a position plays moves as text, and says why it will not") {
    Position position;
    for (const char* move : {"f3", "e7e5", "g4"}) REQUIRE(position.play(move));
    CHECK(position.why_not("Qh5").starts_with("no queen can reach h5"));
    Position before = position;
    REQUIRE(position.play("Qh4"));
    CHECK(position.ending() == "checkmate");
    REQUIRE(position.undo());
    CHECK(position.fen() == before.fen());
    CHECK(Position{"othello"}.legal_moves().size() == 4);
    CHECK_THROWS_AS((Position{"chess", "8/8 w"}), Error);
}

TEST_CASE("validate reports findings in order, and counts what it could not read") {
    std::vector<std::string> tokens;
    const Summary summary =
        validate({test::project_path("tests/data/cases/chess/bad-typos-not-skipped.pgn"), "no/such/file.pgn"},
                 [&](const Finding& finding) { tokens.push_back(finding.token); });
    CHECK(tokens == std::vector<std::string>{"Bb9", "Mf3", "Nc33"});
    CHECK(summary.invalid == 3);
    CHECK(summary.failures.size() == 1);
}
