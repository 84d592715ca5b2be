#include <doctest/doctest.h>

#include <array>
#include <random>

#include "support/reading.hpp"

using namespace movetext;

TEST_CASE("a game that its tags rule out ends where a replayed one would") {
    constexpr std::array pieces{"e4", "Nf3+", "O-O", "O-O-O+", "e8=Q", "e8=(Q)", "12.",       "1",     "0",     "-",
                                "+",  "=",    "O",   "1-0",    "0-1",  "1/2",    "0.5",       "*",     "{",     "}",
                                "(",  ")",    ";",   "%",      "$1",   "#",      "+++++",     "=====", "-----", "½",
                                " ",  " ",    " ",   " ",      "\n",   "\n\n",   "[A \"b\"]", "+-",    ":"};
    constexpr std::array comments{"{a}", "{a}1.",
                                  "{[%clk 0:01:00] and words enough to reach into the next window 1-0}"};
    const reader::ReadOptions skipping{.wanted = [](const record::Game&) { return false; }};
    std::mt19937 random{8};
    for (int round = 0; round < 4000; ++round) {
        std::string text = "[Variant \"Standard\"]\n\n";
        for (int count = 0; count < 60; ++count) {
            text += random() % 8 == 0 ? comments[random() % comments.size()] : pieces[random() % pieces.size()];
            text += random() % 2 == 0 ? " " : "";
        }
        text += "\n\n[Event \"the next game, long enough for every short cut\"]\n\n1. e4 *\n";
        const auto skipped = test::read_all(text, skipping);
        const auto replayed = test::read_all(text, {.suggest = false, .short_cuts = false});
        CAPTURE(text);
        REQUIRE(skipped.games[0].source == replayed.games[0].source);
    }
}
