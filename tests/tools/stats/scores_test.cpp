#include <doctest/doctest.h>

#include "tools/stats/events/tournament.hpp"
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
    stats::Tournament tournament;
    tournament.add({.winner = Winner::white, .players = {"B", "A"}});
    tournament.add({.winner = Winner::white, .players = {"A", "C"}});
    tournament.add({.winner = Winner::draw, .players = {"D", "E"}});
    tournament.add({.winner = Winner::open, .players = {"D", "B"}});
    std::string table;
    for (const stats::Standing& row : tournament.standings()) {
        table += row.player + std::to_string(row.place) + std::to_string(row.last_place) + ":" +
                 std::to_string(static_cast<int>(100 * row.sonneborn_berger)) + " ";
    }
    CHECK(table == "B11:100 A22:0 D34:25 E34:25 C55:0 ");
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
