#include "syntax/skim.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <string>
#include <utility>

#include "support/invariants.hpp"
#include "support/reading.hpp"
#include "syntax/game_counter.hpp"

using namespace movetext;

namespace {

const std::string next_game = "\n\n[Event \"the next game, which is long enough for every window\"]\n\n1. e4 *\n";

/// Where the counter finds the second game, if it takes the first.
std::optional<std::size_t> second_game(std::string_view text) {
    syntax::GameCounter counter;
    counter.begin(text);
    std::size_t at = 0;
    return counter.pass(at, 1) == 1 ? std::optional{at} : std::nullopt;
}

}  // namespace

TEST_CASE("games as programs write them are skimmed") {
    for (const std::string game : {
             "[Event \"a\"]\n[Site \"b\"]\n\n1.e4 e5 2.Nf3 Nc6\n3.O-O e8=Q+ 4.Qf7#  1-0",
             "[Event \"ä\"]\r\n\r\n1. e4 $1 (1. d4!? d5) e5\r\n2. Ng1-f3 1/2-1/2",
             "[Event \"a\"]\n\n1. e4 { [%clk 0:03:00] } 1... e5 {1-0 ½\n\n[Event \"quoted\"]\n} 0-1",
             "[Event \"a\"]\n\n1. e4\n  e5\n*",
             "[Event \"a\"]\n\n1. ♘f3\n♞f6 ± *",
             "[Event \"a\"]\n\n1. e4\n*",
         }) {
        CAPTURE(game);
        CHECK(second_game(game + next_game) == game.size() + 2);
        const std::size_t tags_end = test::read_game(game).tags.back().span.end;
        CHECK(syntax::skim_moves(game + next_game, tags_end, {.tagged = true}) == game.size());
    }
}

TEST_CASE("a skimmed game ends where the grammar ends it") {
    constexpr std::array heads{"[Variant \"Standard\"]\n", "[GameType \"20\"]\r\n", "[Variant \"Othello\"]\n",
                               "[Variant \"Xiangqi\"]\n", "[Result \"5\"]\n[A \"b\"]\n"};
    constexpr std::array usual{
        "e4",    "Nf3+", "O-O",  "e8=Q", "12.", "1.", "1",   "0",      "32x",   "f5d6",  "0-0",
        "0-0-0", ".5",   "\n  ", "(",    ")",   "$1", "!?",  "#",      " ",     " ",     " ",
        "\n",    "\r\n", "{a}",  "{}",   "dis", "N",  "0.5", "{a\nb}", "White", "+++++", "{[%clk 0:01:00] 1-0}"};
    constexpr std::array rare{"-",
                              "=",
                              "1-0",
                              "0-1",
                              "1/2",
                              "1:0",
                              "*",
                              "{",
                              "}",
                              ";",
                              "%",
                              "\"",
                              "[",
                              "]",
                              "\n",
                              "\n\n",
                              "\r",
                              "\\",
                              "½",
                              "\n1.",
                              "\n_____",
                              "[A \"b\"]",
                              "\t",
                              "\n% end of game\n",
                              "“",
                              "\"]",
                              "[pgn]",
                              "\n-----",
                              "\nA \"b\"]",
                              " 1 - 0 ",
                              " 0 . 5-0 ",
                              "\n\n1. ",
                              "\n\nSome words\n",
                              " /FEN \"a 1-0 (\"/ ",
                              "\nA \"b {c} d e f\"]",
                              "White Black\n-----\n",
                              " 1-0)",
                              " 1-0\n1. ",
                              "\nECO \"b\"]",
                              "+-",
                              "♘",
                              "--",
                              "\u00A0"};
    constexpr std::array results{" 1-0", " 0-1", " 1/2-1/2", " *", "\n1-0", "1-0", "*"};
    std::mt19937 random{5};
    const auto any = [&](const auto& pieces) { return pieces[random() % pieces.size()]; };
    int skimmed = 0;
    std::string joined;
    for (int round = 0; round < 20'000; ++round) {
        std::string text = std::string{any(heads)} + "[A \"a value\"]\n\n1. ";
        for (auto count = random() % 40; count > 0; --count) text += any(usual);
        text += any(results);
        for (auto count = random() % 3; count > 0; --count) text.insert(1 + random() % text.size(), any(rare));
        text += next_game;
        const pipeline::Contents full = test::read_all(text, {.suggest = false, .short_cuts = false});
        const record::Game& game = full.games[0];
        if (!text.starts_with(game.source) || game.tags.empty()) continue;
        CAPTURE(text);
        const std::size_t next = text.find_first_not_of(" \t\r\n", game.source.size());
        REQUIRE(second_game(text).value_or(next) == next);
        if (round % 2 == 0) joined += text.substr(0, text.size() - next_game.size() + random() % 3);
        if (joined.size() > 50'000) REQUIRE(test::compare_counted(std::exchange(joined, "")) == "");
        const auto end =
            syntax::skim_moves(text, game.tags.back().span.end, {game.forms(), game.tag("Result").value_or(""), true});
        REQUIRE(end.value_or(game.source.size()) == game.source.size());
        skimmed += end ? 1 : 0;
    }
    CHECK(skimmed > 2000);
}

TEST_CASE("the counter takes any number of tidy games in one go, wherever their comments lie") {
    std::string text;
    for (std::size_t game = 0; game < 500; ++game)
        text += "[Event \"a\"]\n\n1. e4 {" + std::string(game, '-') + "\n1. {a} e5 {\nb} 1/2-1/2\n\n";
    const std::size_t end = text.size();
    text += next_game.substr(2);
    syntax::GameCounter counter;
    counter.begin(text);
    std::size_t at = 0;
    CHECK(counter.pass(at, text.size()) == 500);
    CHECK(at == end);
}

TEST_CASE("a brace that the Result tag has opens no comment for the skimmer") {
    const std::string text = "[Result \"5 {\"]\n\n1. e4 5 {\n[Event \"b\"]\n\n1. c4 } 1-0" + next_game;
    CHECK(test::read_all(text, {.wanted = [](const record::Game&) { return false; }}).games.size() == 3);
    CHECK(!second_game(text));
}

TEST_CASE("the lexer reads the words that masks cannot judge") {
    for (const std::string moves : {"1. 0-0 0-0-0 1-0", "1. e4 +- e5 = (1... -- 2. ♘f3) ½-½", "1. e4 ; 1-0 {\ne5 0-1",
                                    "{a}\n\n1. e4\n\n1... e5\n\n* {b}", "1. e4 (1. d4 +/=) 1 - 0"}) {
        const std::string game = "[A \"a\"]\n\n" + moves;
        CAPTURE(game);
        CHECK(syntax::skim_moves(game + next_game, 7, {.tagged = true}) == game.size());
        CHECK(!second_game(game + next_game));
    }
    CHECK(!syntax::skim_moves("[A \"a\"]\n\n1. 0-0 0-0-0 1-0" + next_game, 7, {games::pdn_forms, "", true}));
}

TEST_CASE("a comment that is never closed does not hide the next game from a search") {
    const std::string text = "[Event \"a\"]\n\n1. e4 {oops e5 1-0\n1. d4 d5 0-1" + next_game;
    CHECK(test::read_all(text, {.wanted = [](const record::Game&) { return false; }}).games.size() == 3);
}
