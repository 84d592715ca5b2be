#include "engine/messages.hpp"

#include <doctest/doctest.h>

#include <random>

#include "text/strings.hpp"

using namespace movetext;
using namespace movetext::engine;

TEST_CASE("an info line gives its depth, score and line in any order") {
    const auto info = std::get<Info>(parse_message("info score cp 13  depth 1 nodes 13 time 15 pv f1b5 a7a6 nps 9\r"));
    CHECK(info.score == Score{false, 13});
    CHECK(info.depth == 1);
    CHECK(info.nodes == 13);
    CHECK(text::join(info.line, " ") == "f1b5 a7a6");
    CHECK_FALSE(info.bound);
}

TEST_CASE("mates, bounds and MultiPV are told apart") {
    const auto info = std::get<Info>(parse_message("info multipv 2 score mate -3 upperbound wdl 0 0 1000 pv e2e4"));
    CHECK(info.score == Score{true, -3});
    CHECK(info.bound);
    CHECK(info.rank == 2);
}

TEST_CASE("free text and broken numbers are no score") {
    CHECK_FALSE(std::get<Info>(parse_message("info string score cp 900")).score);
    CHECK_FALSE(std::get<Info>(parse_message("info score cp 1e9")).score);
    CHECK_FALSE(std::get<Info>(parse_message("info score mate")).score);
}

TEST_CASE("unknown words before a message are passed over") {
    CHECK(std::holds_alternative<ReadyOk>(parse_message("joho\treadyok")));
    CHECK(std::holds_alternative<Unknown>(parse_message("id author uciok")));
    CHECK(std::get<Name>(parse_message("id name Shredder  X.Y")).text == "Shredder X.Y");
}

TEST_CASE("there are two ways to say that there is no move") {
    CHECK(std::get<BestMove>(parse_message("bestmove g1f3 ponder d8f6")).move == "g1f3");
    CHECK(std::get<BestMove>(parse_message("bestmove (none)")).move.empty());
    CHECK(std::get<BestMove>(parse_message("bestmove 0000")).move.empty());
}

TEST_CASE("an option's name and choices may hold spaces") {
    const auto style =
        std::get<Offer>(parse_message("option name Own Style type combo default Solid var Solid var Very Risky"));
    CHECK(style.name == "Own Style");
    CHECK(text::join(style.choices, "|") == "Solid|Very Risky");
    const auto spin = std::get<Offer>(parse_message("option name Selectivity type spin default 2 min -1 max 4"));
    CHECK(spin.least == -1);
    CHECK(spin.most == 4);
}

TEST_CASE("no mixture of words gives a score that cannot be negated") {
    const auto words = text::words("info score cp mate pv depth -2147483648 99999999999999999999 - + \xff option name");
    std::mt19937 random{2004};
    int scores = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string line;
        for (int count = 0; count < 10; ++count) line.append(words[random() % words.size()]).append(" ");
        const Message message = parse_message(line);
        const auto* info = std::get_if<Info>(&message);
        if (info == nullptr || !info->score) continue;
        ++scores;
        CHECK((-*info->score).value > 0);
    }
    CHECK(scores > 0);
}
