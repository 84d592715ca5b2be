#include <doctest/doctest.h>

#include "tools/stats/events/pairing.hpp"
#include "tools/stats/histogram.hpp"

using namespace movetext;
using games::Side;
using stats::Winner;

TEST_CASE("the first number of a result is the first mover's") {
    CHECK(stats::winner_of("1-0", Side::white) == Winner::white);
    CHECK(stats::winner_of("1-0", Side::black) == Winner::black);
    CHECK(stats::winner_of("0-2", Side::white) == Winner::black);
    CHECK(stats::winner_of("30-34", Side::black) == Winner::white);
    CHECK(stats::winner_of("32-32", Side::black) == Winner::draw);
    CHECK(stats::winner_of("0-0", Side::white) == Winner::neither);
    CHECK(stats::winner_of("-/+", Side::white) == Winner::black);
    CHECK(stats::winner_of("*", Side::white) == Winner::open);
}

TEST_CASE("Sonneborn-Berger parts players who are level, and otherwise they share their places") {
    const stats::GameFacts games[] = {{.winner = Winner::white, .players = {"B", "A"}},
                                      {.winner = Winner::white, .players = {"A", "C"}},
                                      {.winner = Winner::draw, .players = {"D", "E"}},
                                      {.winner = Winner::open, .players = {"D", "B"}}};
    std::vector<stats::Standing> standings = stats::standings_of(games);
    stats::Regulations rules{.pairing = stats::Pairing::round_robin, .tie_breaks = {stats::TieBreak::sonneborn_berger}};
    stats::arrange_rounds(standings, rules);
    std::string table;
    for (const std::size_t index : stats::break_ties(standings, rules)) {
        const stats::Standing& row = standings[index];
        table += row.name + std::to_string(row.place) + ":" +
                 std::to_string(static_cast<int>(100 * row.sonneborn_berger)) + " ";
    }
    CHECK(table == "B1:100 A2:0 D3:25 E3:25 C5:0 ");
}

TEST_CASE("a stray value joins an outer bin, and none is lost") {
    stats::Histogram years;
    years.add(1001);
    for (int game = 0; game < 300; ++game) years.add(2020 + game % 3);
    const auto bins = years.bins(1);
    REQUIRE(bins.size() == 3);
    CHECK(bins[0].from == 1001);
    CHECK(bins[0].to == 2020);
    CHECK(bins[0].count == 101);
    CHECK(bins[2].count == 100);
    CHECK(years.median() == 2021);
}
