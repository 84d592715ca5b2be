#include "query/language/expression.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>

#include "query/language/dates.hpp"
#include "support/positions.hpp"
#include "support/reading.hpp"

using namespace movetext;
using query::Truth;

namespace {

constexpr std::string_view fools_mate =
    "[White \"M\xFCller, Anna\"]\n[Black \"O'Kelly, \\\"Al\\\"\"]\n[WhiteElo \"950\"]\n[BlackElo \"2100\"]\n"
    "[Round \"1.10\"]\n[Site \"?\"]\n[TimeControl \"600+5\"]\n[ECO \"A00\"]\n\n1. f3 e5 2. g4 Qh4# 0-1";

Truth truth_of(std::string_view expression, std::string_view pgn, bool replayed) {
    const auto parsed = query::parse_expression(expression, test::catalog());
    REQUIRE_MESSAGE(parsed.has_value(), expression);
    return parsed->evaluate({test::read_game(pgn, {.wanted = [=](const record::Game&) { return replayed; }})});
}

bool holds(std::string_view expression, std::string_view pgn = fools_mate) {
    return truth_of(expression, pgn, true) == Truth::yes;
}

bool holds_on(const std::string& date, const std::string& comparison) {
    return holds("Date " + comparison, "[Date \"" + date + "\"]\n*");
}

/// The text under the carets, and the message.
std::string mistake_in(std::string_view expression) {
    const auto parsed = query::parse_expression(expression, test::catalog());
    REQUIRE_FALSE(parsed.has_value());
    return "<" + std::string{parsed.error().span.in(expression)} + "> " + parsed.error().message;
}

}  // namespace

TEST_CASE("numbers compare as numbers, and quoted text as text") {
    CHECK(holds("WhiteElo < 1000"));
    CHECK(holds("WhiteElo<\"1000\""));
    CHECK(holds("WhiteElo < BlackElo"));
    CHECK(holds("Round = 1 and Round = 1.10 and Round > 1.9 and Round <= 1"));
    CHECK_FALSE(holds("Round = 1.1 or Round = \"1\" or Round > 1"));
    CHECK(holds("ECO >= A00 and ECO <= 'A09'"));
    CHECK(holds("TimeControl = 600 and TimeControl >= 600 and TimeControl > 180+2"));
    CHECK_FALSE(holds("TimeControl = \"600\" or TimeControl = 600+0"));
    CHECK(holds("White ~ muller and White ~ MÜLLER and Black ~ \"o'kélly\""));
    CHECK(holds("result = 0-2 and variant = Standard"));
    for (const char* slip : {"ending = chekmate", "variant = chss", "WhiteElo > 25oo", "TimeControl > blitz"})
        CHECK_FALSE_MESSAGE(query::parse_expression(slip, test::catalog()), slip);
}

TEST_CASE("a comparison with a missing tag is false, whatever the operator") {
    for (const std::string op : {"=", "!=", "<", "<=", ">", ">=", "~", "!~"}) {
        CHECK_FALSE(holds("Annotator " + op + " 5"));
        CHECK(holds("not Annotator " + op + " 5"));
    }
    CHECK(holds("Site = \"?\""));
    CHECK_FALSE(holds("Site < Z or Site != 5"));
}

TEST_CASE("patterns ignore case, also beyond ASCII and in a Windows-1252 file") {
    CHECK(holds("White ~ \"^MÜLLER\\b\""));
    CHECK(holds("white = \"Müller, Anna\""));
    CHECK_FALSE(holds("White = \"müller, anna\""));
    CHECK(holds(R"(Black = "O'Kelly, \"Al\"")"));
}

TEST_CASE("player is either side, and so its negation is neither") {
    CHECK(holds("player ~ anna and player ~ kelly"));
    CHECK_FALSE(holds("player !~ kelly"));
    CHECK(holds("player != Berg"));
    CHECK(holds("player = Hu", "[Red \"Hu\"]\n[Black \"Yang\"]\n1. C2=5 *"));
}

TEST_CASE("the facts come from the replay") {
    CHECK(holds("plies = 4 and result = 0-1 and ending = checkmate and variant = Chess and valid"));
    CHECK(holds("valid = false and plies = 1", "1. e4 e4 *"));
    CHECK_FALSE(query::parse_expression("result = draw", test::catalog()));
    CHECK(holds("result = ½-½", "1. e4 1/2-1/2"));
    CHECK_FALSE(holds("ending != checkmate", "1. e4 *"));
}

TEST_CASE("not binds before and, and that before or") {
    CHECK(holds("plies = 4 or plies = 1 and plies = 2"));
    CHECK_FALSE(holds("(plies = 4 or plies = 1) and plies = 2"));
    CHECK_FALSE(holds("NOT plies = 4 AND plies = 2"));
}

TEST_CASE("tags alone settle what they can") {
    const auto by_tags = [](std::string_view expression) { return truth_of(expression, fools_mate, false); };
    CHECK(by_tags("ECO = B00 and plies < 9") == Truth::no);
    CHECK(by_tags("plies < 9 and ECO = B00") == Truth::no);
    CHECK(by_tags("ECO = A00 and plies < 9") == Truth::maybe);
    CHECK(by_tags("ECO = B00 or not valid") == Truth::maybe);
    CHECK(by_tags("not (valid or ECO = A00)") == Truth::no);
}

TEST_CASE("a date matches only if it does whichever day it stands for") {
    CHECK(holds_on("2020.??.??", ">= \"2020\""));
    CHECK(holds_on("2020.12.31", "<= 2020"));
    CHECK(holds_on("2020.06.15", "= 2020.06"));
    CHECK(holds_on("2020.02.??", "<= 2020-02-29"));
    CHECK(holds_on("19??.??.??", "< 2000"));
    CHECK_FALSE(holds_on("2020.06.15", "> 2020"));
    CHECK_FALSE(holds_on("2020.??.??", ">= 2020.06"));
    CHECK_FALSE(holds_on("2020.??.??", "< 2020.06"));
    CHECK_FALSE(holds_on("2020.??.??", "!= 2020.06"));
    CHECK_FALSE(holds_on("????.??.??", ">= 1000"));
    CHECK(holds_on("????.??.??", "= \"????.??.??\""));
    for (const char* spelling : {"2020-06-15", "2020/6/15", "20200615", "15.06.2020", "06/15/2020"})
        CHECK_MESSAGE(holds_on(spelling, "= 2020.06.15"), spelling);
    CHECK_FALSE(holds_on("06/07/2020", "= 2020.06 or Date = 2020.07"));
    CHECK_FALSE(query::Period::parse("2021.02.29").has_value());
}

TEST_CASE("a mistake is named at its place") {
    CHECK(mistake_in("WhiteElo >> 5").starts_with("<>>> expected one of"));
    CHECK(mistake_in("White =") == "<> expected a value");
    CHECK(mistake_in("White = \"A") == "<> this quote is never closed");
    CHECK(mistake_in("valid and (plies = 1") == "<(> this parenthesis is never closed");
    CHECK(mistake_in("valid)") == "<)> this parenthesis closes nothing");
    CHECK(mistake_in("White = Anna Berg").starts_with("<Berg> expected \"and\""));
    CHECK(mistake_in("White ~ \"(\"").starts_with("<\"(\"> this is no regular expression"));
    CHECK(mistake_in("plies < many") == "<many> plies is a number");
    CHECK(mistake_in("Date < 2020.13").starts_with("<2020.13> expected a date"));
    CHECK(mistake_in(std::string(100'000, '(')) == "<(> this is nested more than 64 deep");
    CHECK(query::Mistake{{6, 8}, "no"}.shown("\"é\"\t=~ 1") == "no\n  \"é\" =~ 1\n       ^^");
}

TEST_CASE("any text is an expression or a mistake, and the tags never say other than the replay") {
    constexpr std::array words{"(",  ")",  "not ",      " and ",     " or ",       " and ", " or ", "valid",
                               "\"", "\\", "plies > 4", "ECO = A00", "ECO != A00", "Date ", "~",    "\xFF"};
    std::mt19937 random{1};
    int settled = 0;
    for (int round = 0; round < 50'000; ++round) {
        std::string text;
        for (auto count = 1 + random() % 6; count > 0; --count) text += words[random() % words.size()];
        if (const auto parsed = query::parse_expression(text, test::catalog()); !parsed) {
            REQUIRE(parsed.error().shown(text).ends_with('^'));
        } else if (const Truth early = truth_of(text, fools_mate, false); early != Truth::maybe) {
            REQUIRE_MESSAGE(early == truth_of(text, fools_mate, true), text);
            ++settled;
        }
    }
    CHECK(settled > 500);
}
