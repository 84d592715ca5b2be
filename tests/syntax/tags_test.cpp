#include <doctest/doctest.h>

#include <array>
#include <random>

#include "support/reading.hpp"

using namespace movetext;

namespace {

std::string tags_of(const std::string& text) {
    const pipeline::Contents contents = test::read_all(text);
    std::string tags;
    for (const record::Game& game : contents.games) {
        for (const record::Tag& tag : game.tags) tags.append(tag.name).append("=").append(tag.value).append(";");
        tags += "|";
    }
    return tags + test::codes_in(contents);
}

}  // namespace

TEST_CASE("only a quote and a backslash are escaped") {
    CHECK(tags_of(R"([A "a\"b\\c\d"])") == R"(A=a"b\c\d;|)");
    CHECK(tags_of(R"([A "D:\new\"] [B "x"])") == R"(A=D:\new\;B=x;|)");
    CHECK(tags_of(R"([A "x\"]"])") == R"(A=x"];|)");
    CHECK(tags_of(R"([A "the "big" one"])") == R"(A=the "big" one;|)");
}

TEST_CASE("a tag that lacks a quote or its bracket is read, with a warning") {
    for (const std::string tag :
         {"[A x y]", "[A \"x y]", "[A x y\"]", "[A \"x y\"", "[A \"x y", "[A \"x\r\ny\"]", "[A \"x y\x94]"}) {
        CAPTURE(tag);
        CHECK(tags_of(tag + "\n[B \"z\"]\n\n1. e4 *") == "A=x y;B=z;|broken-tag");
    }
}

TEST_CASE("a colon after the name, or a lost opening bracket, is no reason to lose a tag") {
    for (const std::string tag : {"[B: \"y\"]", "[B=\"y\"]", "[B = y]", "B \"y\"]"}) {
        CHECK(tags_of("[A \"x\"]\n" + tag + "\n\n1. e4 *") == "A=x;B=y;|broken-tag");
    }
}

TEST_CASE("roster tags count in any letter case") {
    const std::string written = test::as_pgn(test::read_all("[white \"Ann\"] [RESULT \"1-0\"] 1. e4"));
    CHECK(written.ends_with("[White \"Ann\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n\n"));
}

TEST_CASE("text left behind a tag does not split the game, unless it is moves") {
    CHECK(tags_of("[A \"x\"]] see below\n[B \"y\"]\n\n1. e4 *") == "A=x;B=y;|broken-tag");
    CHECK(tags_of("[A \"x\"] e4\n[B \"y\"] ½\n[C \"z\"]") == "A=x;|B=y;|C=z;|");
}

TEST_CASE("curly quotes open and close a value, and stay inside a straight one") {
    CHECK(tags_of("[A “x”] [B \"“y”\"]") == "A=x;B=“y”;|");
}

TEST_CASE("a repeated name begins a new game only after a blank line, at the start of its block") {
    CHECK(tags_of("[A \"1\"]\n[A \"2\"]\n") == "A=1;A=2;|repeated-tag");
    CHECK(tags_of("[A \"1\"]\n\n[B \"2\"]\n[A \"3\"]\n") == "A=1;|B=2;A=3;|");
    CHECK(tags_of("[A \"1\"]\n\n{note}\n[B \"2\"]\n") == "A=1;B=2;|");
}

TEST_CASE("the encoding is decided for each game") {
    CHECK(tags_of("[A \"\xC3\xA9\"] * [A \"\xE9\x80\"] *") == "A=é;|A=é€;|");
}

TEST_CASE("tidy lines of tags are read as any others") {
    constexpr std::array names{"A", "White", "UTCDate", "UTCTime", "white", "AVeryLongNameOfATag", "B_2"};
    constexpr std::array pieces{"x",    " ",  "!",  "#", "]",
                                "\\\"", "\"", "\t", "é", "a value that is longer than one look at a line can take in"};
    std::mt19937 random{5};
    for (int round = 0; round < 3000; ++round) {
        const std::string line_end = round % 2 == 0 ? "\n" : "\r\n";
        std::string text;
        for (auto tags = 1 + random() % 6; tags > 0; --tags) {
            text.append("[").append(names[random() % names.size()]).append(" \"");
            for (auto count = random() % 4; count > 0; --count) text += pieces[random() % pieces.size()];
            text += "\"]" + line_end;
        }
        text += line_end + "1. e4 {" + std::string(300, 'x') + "} *";
        CAPTURE(text);
        // A first tag outside ASCII leaves all lines to the general way.
        REQUIRE("Z=é;" + tags_of(text) == tags_of(("[Z \"é\"]" + line_end).append(text)));
    }
}
