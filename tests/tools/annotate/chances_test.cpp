#include "tools/annotate/chances.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace movetext;
using namespace movetext::annotate;
using games::Side;

namespace {

Score centipawns(int value) {
    return {false, value};
}

Score mate_in(int moves) {
    return {true, moves};
}

/// White moves first, from lichess's score for the start.
std::vector<ScoredMove> game_scored(const std::vector<int>& pattern, int times, std::optional<int> last = {}) {
    std::vector<ScoredMove> moves;
    const auto add = [&](int after) {
        moves.push_back({moves.size() % 2 == 0 ? Side::white : Side::black,
                         moves.empty() ? centipawns(15) : moves.back().after, centipawns(after)});
    };
    for (int i = 0; i < times; ++i) {
        for (const int after : pattern) add(after);
    }
    if (last) add(*last);
    return moves;
}

bool accuracy_near(const std::vector<ScoredMove>& moves, Side side, int expected, int margin) {
    return std::abs(performance(moves, side)->accuracy - expected) <= margin;
}

}  // namespace

TEST_CASE("winning chances and a move's accuracy follow the published curves") {
    CHECK(win_percent(0) == 50);
    CHECK(win_percent(100) == doctest::Approx(59.1026));
    CHECK(win_percent(-300) == doctest::Approx(24.8874));
    CHECK(move_accuracy(40, 41) == 100);
    CHECK(move_accuracy(60, 50) == doctest::Approx(64.5826));
    CHECK(move_accuracy(95, 5) == 0);
}

TEST_CASE("from a level position, the faults begin at 55, 111 and 169 centipawns") {
    CHECK_FALSE(judge({Side::white, centipawns(0), centipawns(-54)}));
    CHECK(judge({Side::white, centipawns(0), centipawns(-55)}) == Fault::inaccuracy);
    CHECK(judge({Side::white, centipawns(0), centipawns(-110)}) == Fault::inaccuracy);
    CHECK(judge({Side::black, centipawns(0), centipawns(111)}) == Fault::mistake);
    CHECK(judge({Side::black, centipawns(0), centipawns(168)}) == Fault::mistake);
    CHECK(judge({Side::black, centipawns(0), centipawns(169)}) == Fault::blunder);
    CHECK_FALSE(judge({Side::black, centipawns(0), centipawns(-900)}));
    CHECK_FALSE(judge({Side::white, centipawns(1200), centipawns(900)}));
}

TEST_CASE("a mate that is missed or allowed is judged by the margin without it") {
    CHECK(judge({Side::white, mate_in(2), centipawns(1000)}) == Fault::inaccuracy);
    CHECK(judge({Side::white, mate_in(2), centipawns(701)}) == Fault::mistake);
    CHECK(judge({Side::white, mate_in(2), centipawns(700)}) == Fault::blunder);
    CHECK(judge({Side::white, mate_in(2), mate_in(-9)}) == Fault::blunder);
    CHECK(judge({Side::black, centipawns(1000), mate_in(4)}) == Fault::inaccuracy);
    CHECK(judge({Side::black, centipawns(30), mate_in(4)}) == Fault::blunder);
    CHECK_FALSE(judge({Side::white, mate_in(2), mate_in(7)}));
    CHECK_FALSE(judge({Side::black, mate_in(7), mate_in(1)}));
}

// The figures and margins are those that lichess holds its own code to.
TEST_CASE("a game's accuracy is what lichess gives") {
    CHECK(accuracy_near(game_scored({-900}, 2), Side::white, 10, 5));
    CHECK(accuracy_near(game_scored({-900}, 2), Side::black, 100, 1));
    CHECK(accuracy_near(game_scored({15}, 20, -900), Side::white, 50, 5));
    CHECK(accuracy_near(game_scored({15}, 21, 900), Side::black, 50, 5));
    CHECK(accuracy_near(game_scored({-50, 15}, 5), Side::white, 76, 8));
    CHECK(accuracy_near(game_scored({-135, 15}, 50), Side::black, 54, 8));
    CHECK(accuracy_near(game_scored({-435, 15}, 50), Side::white, 20, 8));
}

TEST_CASE("the average loss counts no gains, and nothing beyond ten pawns") {
    CHECK(performance(game_scored({-50, 15}, 5), Side::black)->average_loss == 65);
    CHECK(performance(game_scored({115, 0, -5000}, 1), Side::white)->average_loss == 500);
    CHECK_FALSE(performance(game_scored({15}, 1), Side::black));
}
