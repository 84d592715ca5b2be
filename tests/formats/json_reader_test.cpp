#include <doctest/doctest.h>

#include "support/reading.hpp"

using namespace movetext;

namespace {

/// The line, the column and the text that the first finding points at.
std::string place_in(const std::string& json) {
    const record::Game game = test::read_game(json);
    const record::Finding& finding = game.findings.at(0);
    return std::to_string(finding.line) + ":" + std::to_string(finding.column) + " " +
           std::string{finding.original_span.in(game.original)};
}

}  // namespace

TEST_CASE("a finding points into the JSON") {
    CHECK(place_in("{\"moves\": [\n {\"san\": \"e4\"},\n {\"san\": \"Ke7\"}]}") == "3:11 Ke7");
    CHECK(place_in(R"({"tags": {"Date": "2020.02.30"}, "moves": []})") == "1:20 2020.02.30");
    CHECK(place_in(R"({"moves": [{"san": "e4", "nags": [-1]}]})") == "1:35 -1");
    CHECK(place_in(R"({"variant": "moonrock", "moves": []})") == "1:14 moonrock");
    CHECK(place_in(R"({"raw": "[A \"\u00e9\ud83d\ude00\"]\n1. e5 *"})") == "1:41 e5");
}

TEST_CASE("the keys of a record may come in any order") {
    const record::Game game = test::read_game(
        R"({"result": "1-0", "moves": [{"variations": [{"moves": [{"uci": "d2d4"}]}], "nags": [1], "\u0073an": "e4"}], "variant": "chess"})");
    CHECK(test::written(game, "pgn").ends_with("\n\n1. e4 $1 (1. d4) 1-0\n\n"));
}

TEST_CASE("an invalid game keeps all that its record held") {
    const record::Game game = test::read_game(
        R"({"tags": {"White": "A"}, "moves": [{"san": "e5", "comments": ["c"], "variations": [{"moves": [{"san": "e4"}]}]}, {"san": "e6"}], "result": "0-1"})");
    CHECK(test::written(game, "pgn") == "[White \"A\"]\n\ne5 {c} (e4) e6 0-1\n\n");
}

TEST_CASE("a record that names no game is inferred from its moves") {
    CHECK(test::read_game(R"({"moves": [{"san": "11-15"}, {"san": "23-19"}]})").variant->name == "english");
}
