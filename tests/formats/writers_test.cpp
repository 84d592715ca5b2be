#include <doctest/doctest.h>

#include <random>

#include "record/commands.hpp"
#include "support/invariants.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

std::string movetext_of(const std::string& text) {
    const std::string pgn = test::as_pgn(test::read_all(text));
    return std::string{text::trim(std::string_view{pgn}.substr(pgn.find("\n\n")))};
}

/// Random legal play, with comments, NAGs and variations.
void add_random_line(games::Position& position, std::mt19937& random, int plies, std::string& text) {
    const std::array<std::string_view, 6> notes{
        "{[%clk 0:01:02.5]} ", "{a [%eval -0.3] b} ",      "$14 ",
        "; a } brace\n",       "{50% [sic] of \"é\" \\} ", "{[%cal Ge2e4,Rd1h5][%x y]} "};
    for (; plies > 0 && position.count_moves() > 0; --plies) {
        position.play_nth(random() % position.count_moves());
        text += position.last_move() + " ";
        for (int slot = 0; slot < 2; ++slot) {
            while (random() % 5 == 0) text += notes[random() % notes.size()];
            if (plies < 3 || random() % 12 != 0) continue;
            position.branch();
            text += "(";
            add_random_line(position, random, plies / 8 + 1, text);
            text += ") ";
            position.rejoin();
        }
    }
}

}  // namespace

TEST_CASE("export form has the roster first, true signs, NAGs, and numbers where the standard wants them") {
    CHECK(test::as_pgn(test::read_all(
              "[ECO \"C20\"] [White \"A \"B\"\"]\ne2-e4 e5!? {c} Qh5 (Nf3 {d} Nc6) Nc6 Bc4 Nf6 Qf7 ½")) ==
          "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\"\"]\n[Black \"?\"]\n"
          "[Result \"1/2-1/2\"]\n[ECO \"C20\"]\n\n"
          "1. e4 e5 $5 {c} 2. Qh5 (2. Nf3 {d} 2... Nc6) 2... Nc6 3. Bc4 Nf6 4. Qxf7#\n1/2-1/2\n\n");
}

TEST_CASE("a comment keeps its place among the variations") {
    const std::string text = "1. e4 {or} (1. d4) {and also} (1. c4) {but not} 1... e5 *";
    CHECK(movetext_of(text) == text);
    CHECK(movetext_of(test::as_jsonl(test::read_all(text))) == text);
}

TEST_CASE("a line never breaks inside a command or before a percent sign") {
    for (std::size_t shift = 50; shift < 75; ++shift) {
        const std::string written =
            movetext_of("1. e4 {" + std::string(shift, 'x') + " 5 % [%clk 0:01:02] [Event \"x\"] {} *");
        CAPTURE(written);
        CHECK(written.find("[%clk 0:01:02] [Event") != std::string::npos);
        CHECK(written.find("\n%") == std::string::npos);
        for (const std::string_view line : text::split(written, '\n')) CHECK(line.size() < 80);
    }
}

TEST_CASE("a comment that holds a closing brace does not close early") {
    CHECK(movetext_of("1. e4 ; a } b\n e5 *") == "1. e4\n; a } b\n1... e5 *");
}

TEST_CASE("moves in another language that would pass for English ones are labelled") {
    const std::string text = "[FEN \"r3k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Kd1 Kd8 *";
    const std::string french = test::as_pgn(test::read_all(text), {.notation = "fr"});
    CHECK(french.ends_with("[PieceLetters \"fr\"]\n\n1. Rd1 Rd8 *\n\n"));
    CHECK(test::as_pgn(test::read_all(french)) == test::as_pgn(test::read_all(text)));
    CHECK(test::compare_round_trips(french) == "");
}

TEST_CASE("a game of chess that would be taken for another game is labelled") {
    for (const std::string tags : {R"("Result": "5-1")", R"("Red": "A")"}) {
        CHECK(test::compare_round_trips(R"({"variant": "chess", "moves": [{"san": "d3"}], "tags": {)" + tags + "}}") ==
              "");
    }
    for (const std::string& move : test::position("chess")->legal_moves()) {
        for (const char* notation : {"uci", "lan"}) {
            const std::string written = test::as_pgn(test::read_all(move), {.notation = notation});
            CHECK(test::moves_of(test::read_all(written).games.at(0)) == move);
        }
    }
}

TEST_CASE("JSON that cannot be read is still an invalid game in PGN") {
    const pipeline::Contents back = test::read_all(test::as_pgn(test::read_all("{\"moves\": [1,],\n \"x\": 2}")));
    REQUIRE(back.games.size() == 1);
    CHECK_FALSE(back.games[0].valid);
    CHECK(back.games[0].source.find("{\"moves\": [1,],") != std::string::npos);
}

TEST_CASE("commands get keys of their own") {
    const std::vector<std::string> comments{"Good [%clk 1:02:03.5] move [%eval #-3,20]",
                                            "[%emt 12][%csl Rf7][%clk 9] [%eval x]"};
    const record::Commentary parts = record::split_commands(comments);
    CHECK(parts.prose == std::vector<std::string>{"Good move", "[%clk 9] [%eval x]"});
    CHECK(parts.clock == 3'723'500);
    CHECK(parts.elapsed == 12'000);
    CHECK(parts.evaluation == record::Evaluation{.mate = true, .value = -3, .depth = 20});
    CHECK_FALSE(record::split_commands(std::vector<std::string>{"[%eval 0,35]"}).evaluation);
    CHECK(parts.squares == std::vector<std::string>{"Rf7"});
}

TEST_CASE("an edit to a JSON key wins over the comment as it was written") {
    std::string json = test::as_jsonl(test::read_all("1. e4 {[%clk 00:03:00] fine} *"));
    CHECK(movetext_of(json) == "1. e4 {[%clk 00:03:00] fine} *");
    json.replace(json.find("\"clock\":180"), 11, "\"clock\":61");
    CHECK(movetext_of(json) == "1. e4 {fine} {[%clk 0:01:01]} *");
}

TEST_CASE("JSON is replayed, and what it claims is not believed") {
    const pipeline::Contents contents = test::read_all(R"([{"moves": [{"uci": "e2e4"}, {"san": "e4"}], "valid": true},
        {"moves": [{"san": "e4 e5"}]}, {"moves": [{"san": "1-0"}]}, {"tags": {"A\"]": "x"}, "moves": []},
        {"format": 2, "moves": []}, {"variant": "moonrock", "moves": []}, {"variant": "russian", "moves": [{"san": "c3-d4"}]}])");
    CHECK(test::codes_in(contents) == "illegal-move bad-json bad-json bad-json bad-json unknown-variant");
    CHECK(contents.games.at(6).valid);
}

TEST_CASE("a broken line of JSON spoils no other") {
    const pipeline::Contents contents =
        test::read_all("{\"moves\": [{\"san\": \"e4\n{\"moves\": []}\nnonsense\n{\"moves\": []}\n");
    REQUIRE(contents.games.size() == 4);
    CHECK(test::codes_in(contents) == "bad-json bad-json");
    CHECK(contents.games[2].findings.at(0).line == 3);
}

TEST_CASE("EPD has a line for each position") {
    const std::string epd = test::written(test::read_game("[White \"A;\\\"\"] 1. e4 *"), "epd");
    CHECK(epd ==
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - hmvc 0; fmvn 1; sm e4; id \"game 1: A,' - ?\";\n"
          "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - hmvc 0; fmvn 1; id \"game 1: A,' - ?\";\n");
}

TEST_CASE("random annotated games survive every writer and reader, in every notation") {
    std::mt19937 random{11};
    const games::Variant& chess = test::catalog().chess();
    for (std::size_t round = 0; round < 60; ++round) {
        const auto position = chess.start();
        std::string text;
        add_random_line(*position, random, 120, text);
        CAPTURE(text);
        const pipeline::Contents read = test::read_all(text + "*");
        REQUIRE(test::fen_of(read.games.at(0)) == position->fen());
        REQUIRE(test::compare_round_trips(text + "*") == "");

        const std::string& notation = chess.notations[round % chess.notations.size()].first;
        const std::string spelled = test::as_pgn(test::read_all(text + "*"), {.notation = notation});
        CAPTURE(spelled);
        REQUIRE(test::as_pgn(test::read_all(spelled)) == test::as_pgn(read));
    }
}
