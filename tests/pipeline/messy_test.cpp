#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <random>

#include "support/files.hpp"
#include "support/invariants.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

std::vector<std::string> small_cases() {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{test::project_path("tests/data/cases")}) {
        // Written first, a piece of DhtmlXQ code would make all the text a document of that format.
        const bool is_mixed_in = entry.path().extension() != ".jsonl" && entry.path().extension() != ".ubb";
        if (entry.is_regular_file() && entry.file_size() < 1500 && is_mixed_in) {
            paths.push_back(entry.path());
        }
    }
    std::sort(paths.begin(), paths.end());
    for (std::string& path : paths) path = test::read_file(path);
    return paths;
}

/// A few cases run together, with pieces cut out and pieces of the grammar dropped in.
std::string messy_text(std::mt19937& random) {
    static const std::vector<std::string> cases = small_cases();
    static const std::vector<std::string_view> pieces = text::split(
        "{|}|(|)|[|]|\"|\\|;|%|\n|\r|\r\n|\n\n| | 1-0 | 0-0| * | 1/2 |\n1. e4 |\n\n1. d4 |\n%|\n;|$1|!?|+-|...|\xE9|½|"
        "\u00A0|\uFEFF|\n=====\n|[Event \"x\"]|\n[Site \"y\"]\n|\nRound \"z\"]\n|{[%clk 0:01:02]}| { } | ; } \n| -- |"
        "(1. d4)|e.p.| - |x|[Result \"0-0\"]\n|\nText\n|[pgn]|[/pgn]| (=) | (0:07) |\n% end of game\n",
        '|');
    const auto below = [&](std::size_t limit) { return random() % limit; };
    std::string text;
    for (std::size_t count = 1 + below(3); count > 0; --count) text += cases[below(cases.size())] + "\n";
    for (std::size_t edits = below(8); edits > 0; --edits) {
        std::size_t at = below(text.size());
        if (below(2) == 0) at = std::min(text.find_first_of(" \n", at), text.size());
        text.replace(at, below(4) == 0 ? below(12) : 0, pieces[below(pieces.size())]);
    }
    return text;
}

int rounds(int usual) {
    return std::getenv("MOVETEXT_DEEP") != nullptr ? usual * 50 : usual;
}

}  // namespace

TEST_CASE("the fast path and the full path give the same verdict on messy text") {
    std::mt19937 random{1};
    for (int round = 0; round < rounds(400); ++round) {
        const std::string text = messy_text(random);
        CAPTURE(text);
        REQUIRE(test::compare_paths(text) == "");
    }
}

TEST_CASE("messy text reads the same at every size of chunk") {
    std::mt19937 random{2};
    for (int round = 0; round < rounds(6); ++round) {
        const std::string text = messy_text(random) + messy_text(random);
        CAPTURE(text);
        for (std::size_t size = 1; size <= text.size(); ++size) REQUIRE(test::compare_chunked(text, size) == "");
    }
}

TEST_CASE("messy text reads the same when it is cut at every game, or arrives in drips") {
    std::mt19937 random{3};
    for (int round = 0; round < rounds(300); ++round) {
        const std::string text = messy_text(random);
        CAPTURE(text);
        REQUIRE(test::compare_chunked(text, 1) == "");
        REQUIRE(test::compare_chunked(text, 1 << 16, 1 + random() % 90) == "");
    }
}

TEST_CASE("whatever is read from messy text survives every writer") {
    std::mt19937 random{4};
    for (int round = 0; round < rounds(400); ++round) {
        const std::string text = messy_text(random);
        CAPTURE(text);
        REQUIRE(test::compare_round_trips(text) == "");
    }
}

TEST_CASE("messy games never fuse or split, whatever is written after them") {
    std::mt19937 random{5};
    for (int round = 0; round < rounds(600); ++round) {
        const std::string text = messy_text(random);
        CAPTURE(text);
        REQUIRE(test::compare_joined(text) == "");
    }
}

TEST_CASE("skipping a game ends where reading it does, however the next one spells its first number") {
    for (const std::string number : {"1.", "01.", "001.", "10.", "11."}) {
        const std::string moves = " e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 h6";
        std::string text = "[Event \"a\"]\n\n1.";
        text.append(moves).append("\n\n").append(number).append(moves).append(" *\n");
        CHECK(test::compare_paths(text) == "");
    }
}

TEST_CASE("a rule with the next file's tags behind it is still a rule") {
    const std::string text = "[Event \"a\"]\n\n1. e4\n" + std::string(80, '=') + "[Event \"b\"]\n\n1. d4 *\n";
    const auto contents = test::read_all(text);
    REQUIRE(contents.games.size() == 2);
    CHECK(contents.games[0].valid);
    CHECK(contents.games[1].tag("Event") == "b");
    CHECK(test::compare_joined(text) == "");
}

TEST_CASE("a game reads the same whatever stands behind it, and in UTF-8 too") {
    const std::string litter = "[Event \"a\"]" + std::string(150, '\xE9') + "\n[Site \"b\"]\n\n1. e4 *";
    for (const std::string& text :
         std::vector<std::string>{litter, "FORMAT WXF\n}e \"[1\"]", "FORMAT WXF\n=====.",
                                  "[Round \"1\"]\n\nEvent \"b\"]\n[Round \"2\"]\n\n1. e4 *",
                                  "1. d4 N\nround \"2\"]\n\n*", "[Result \"0-0\"]\n\n0-0\nEvent \"b\"]\n\n*",
                                  "1. e4 e5 2. Nf3\nNf6 \"odd\"] 3. Nc3 Nc6 4. d4 exd4 5. Nxd4 Bb4 6. Nxc6 bxc6 *",
                                  "[FEN \"W:W21:B5\"]\n\n1. 21-17 *\n\n1. 33-28 *"}) {
        CHECK(test::compare_joined(text) == "");
        CHECK(test::compare_paths(text) == "");
    }
    CHECK(test::read_all("[FEN \"W:W21:B5\"]\n\n1. 21-17 2-0\n\n1. 33-28 *").games.at(0).variant->name == "english");
    CHECK(test::compare_round_trips("FORMAT WXF\nDATE 2021-03-1\xC1") == "");
}
