#include <doctest/doctest.h>

#include "record/limits.hpp"
#include "support/reading.hpp"

using namespace movetext;

namespace {

record::Finding last_finding(const std::string& text) {
    const pipeline::Contents contents = test::read_all(text);
    REQUIRE(!contents.games.at(0).findings.empty());
    return contents.games[0].findings.back();
}

std::string codes_of(const std::string& text) {
    return test::codes_in(test::read_all(text));
}

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

using Words = std::vector<std::string>;

}  // namespace

TEST_CASE("two swapped characters are suggested back") {
    const record::Finding finding = last_finding(
        "1.e4 1.f5\n2.exf5 2.Nh6\n3.d4 3.e6\n4.g3 4.Bc5\n5.Nc3 5.0-0\n6.fxe6 6.Bxd4\n7.Nce2 7.Bfx2+\n8.Kd2 8.");
    CHECK(finding.token == "Bfx2+");
    CHECK(finding.line == 7);
    CHECK(finding.column == 10);
    CHECK(finding.suggestions == Words{"Bxf2+"});
}

TEST_CASE("suggestions are ranked by how much of the game then replays") {
    CHECK(last_finding("1. e4 e5 2. Ng3 Nc6 3. Nxe5 *").suggestions == Words{"Nf3"});
    CHECK(last_finding("1. e4 e5 2. Ng3 Nc6 3. Nd5 *").suggestions == Words{"Nc3"});
    CHECK(last_finding("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. Nc3 *").suggestions == Words{"Nfd2", "Nbd2"});
    CHECK(last_finding("1. nf3 *").suggestions == Words{"Nf3"});
    CHECK(last_finding("1. NF3 *").message.find("letter case") != std::string::npos);
    CHECK(last_finding("1. e4 d5 2. d5 Qxd5 *").suggestions == Words{"exd5"});
}

TEST_CASE("a skipped half-move is recognised by the numbers, or by the moves that follow") {
    const std::string_view missing = "Black's move 4 seems to be missing";
    CHECK(last_finding("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 5. O-O Be7 *").message.starts_with(missing));
    CHECK(last_finding("1. e4 e5 2. Nc6 3. Bb5 *").message.starts_with("White's move 2 seems to be missing"));
    const record::Finding unnumbered = last_finding("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 O-O Nxe4 d4 b5 Bb3 *");
    CHECK(unnumbered.message.starts_with(missing));
    CHECK(unnumbered.hints == Words{"the missing move may be Nf6"});
}

TEST_CASE("an error in a variation leaves the main line checked") {
    const pipeline::Contents contents = test::read_all("1. e4 (1. e5 d5 (1... h9)) e5 (1... Ke7) 2. Nf3 Nc6 3. Kf3 *");
    CHECK(test::codes_in(contents) == "illegal-move illegal-move illegal-move");
    CHECK(contents.games[0].plies == 4);
}

TEST_CASE("nothing follows mate or stalemate, not even a pass") {
    CHECK(last_finding("1. f3 e5 2. g4 Qh4# 3. a3").message ==
          "3. a3 is illegal: the game was already over by checkmate");
    CHECK(last_finding("[FEN \"k7/8/8/1Q6/8/8/8/K7 w - - 0 1\"] 1. Qb6 --").message ==
          "1... -- is illegal: the game was already over by stalemate");
}

TEST_CASE("another language is taken only for a game that is written in it") {
    CHECK(codes_of("1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. Re2 *") == "piece-letters");
    CHECK(codes_of("1. e4 e5 2. Re2 *") == "illegal-move");
    CHECK(codes_of("1. e4 e5 2. Sf3 Nc6 3. Bb5 *") == "unreadable-move");
    const record::Finding slip = last_finding("1. e4 e5 2. Sf3 Sc6 3. Lb5 Sf6 4. Lb7 Le7 *");
    CHECK(slip.token == "Lb7");
    CHECK(test::codes_in(test::read_all("1. e4 e5 2. Re2 *", {.language = "fr"})) == "");
}

TEST_CASE("play after an automatic draw is pointed out once, at the first move too many") {
    const record::Finding finding = last_finding(repeated("Nf3 Nf6 Ng1 Ng8 ", 4) + "e4 e5 *");
    CHECK(finding.message == "play goes on after a draw by fivefold repetition");
    CHECK(finding.token == "e4");
    CHECK(codes_of(repeated("Nf3 Nf6 Ng1 Ng8 ", 4) + "1/2-1/2") == "");
    CHECK(codes_of("[FEN \"k7/8/8/8/8/8/8/KR6 w - - 149 90\"] 90. Rb2 Ka7 91. Rb3 *") == "play-after-draw");
}

TEST_CASE("numbers after a FEN may start anywhere, but must then keep step") {
    const std::string start = "[FEN \"k7/8/8/8/8/8/8/KR6 b - - 0 40\"] ";
    CHECK(codes_of(start + "1... Ka7 2. Rb2 Ka8 *") == "");
    CHECK(codes_of(start + "40... Ka7 42. Rb2 Ka8 43. Rb3 *") == "move-number");
}

TEST_CASE("a date is impossible only if no order of its numbers makes a day") {
    const auto date = [](const std::string& value) { return codes_of("[Date \"" + value + "\"] *"); };
    for (const char* fine : {"2024.02.29", "2000.02.29", "????.02.29", "2023.??.31", "31.12.1999", "12/31/1999", "1979",
                             "20060803", "2019/20", "", "spring"}) {
        CAPTURE(fine);
        CHECK(date(fine) == "");
    }
    for (const char* wrong :
         {"2023.02.29", "1900.02.29", "2023.04.31", "2023.13.??", "2023.??.32", "31.13.1999", "2023-02-30"}) {
        CAPTURE(wrong);
        CHECK(date(wrong) == "bad-date");
    }
}

TEST_CASE("in English draughts 1-0 is Black's win") {
    const std::string game = "[GameType \"21\"] [FEN \"B:W18:B14\"] 1. 14x23 ";
    CHECK(codes_of(game + "1-0") == "");
    CHECK(codes_of(game + "2-0") == "");
    CHECK(codes_of(game + "0-1") == "wrong-result");
}

TEST_CASE("a game at a limit is read, and one past it spoils no other") {
    namespace limits = record::limits;
    const auto check = [](const auto& make, std::size_t limit) {
        const pipeline::Contents contents =
            test::read_all(make(limit) + " *\n\n" + make(limit + 1) + " *\n\n1. d4 *", {});
        REQUIRE(contents.games.size() == 3);
        CHECK(contents.games[0].valid);
        CHECK(contents.games[1].oversized);
        CHECK(contents.games[2].valid);
    };
    check([](std::size_t n) { return "1. e4 " + repeated("(1. e4 ", n) + repeated(")", n); }, limits::variation_depth);
    check([](std::size_t n) { return "1. e4 {" + repeated("x", n - 2) + "}"; }, limits::comment_bytes);
    check([](std::size_t n) { return "[A \"" + repeated("x", n) + "\"]"; }, limits::tag_bytes);
    check([](std::size_t n) { return repeated("[A \"x\"]\n", n); }, limits::tags);
    check([](std::size_t n) { return repeated("Nf3 Nf6 Ng1 Ng8 ", n / 4) + repeated("e4", n % 4); },
          limits::line_plies);
    check([](std::size_t n) { return "1. e4 " + repeated("(d4)", n); }, limits::game_plies);
}

TEST_CASE("findings are capped, and the first error is never among those left out") {
    const pipeline::Contents contents = test::read_all(repeated("Nf3+ Nf6+ Ng1+ Ng8+ ", 60) + "Kh5 *");
    const auto& findings = contents.games.at(0).findings;
    REQUIRE(findings.size() == record::limits::findings + 2);
    CHECK(findings[record::limits::findings].token == "Kh5");
    CHECK(findings.back().code == record::Code::too_many_findings);
}
