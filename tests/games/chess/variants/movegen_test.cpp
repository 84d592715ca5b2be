#include <doctest/doctest.h>

#include <random>
#include <set>

#include "games/fairy/definition/rules_file.hpp"
#include "support/peer.hpp"
#include "support/positions.hpp"

using namespace movetext;

namespace {

constexpr std::array lichess_games{"crazyhouse",       "atomic",       "antichess", "three-check",
                                   "king-of-the-hill", "racing-kings", "horde"};

std::set<std::string> move_set(const games::Position& board) {
    const auto moves = board.legal_moves(games::Notation::coordinates);
    return {moves.begin(), moves.end()};
}

void play_alike(games::Position& one, games::Position& other, std::mt19937& random) {
    for (int ply = 0; ply < 200; ++ply) {
        REQUIRE(one.fen() == other.fen());
        REQUIRE_MESSAGE(move_set(one) == move_set(other), one.fen());
        if (one.count_moves() == 0) {
            CHECK(one.ending().value_or(games::Ending{}).winner == other.ending().value_or(games::Ending{}).winner);
            return;
        }
        one.play_nth(random() % one.count_moves());
        REQUIRE(other.play(one.last_move()).legal());
    }
}

}  // namespace

TEST_CASE("each server variant has the move counts of the table") {
    for (const char* game : lichess_games) test::check_perft_table("perft-chess-family.tsv", game);
}

TEST_CASE("positions and moves of random games read back") {
    for (const char* game : lichess_games) test::check_random_games(game, 2);
}

TEST_CASE("random games have the moves that Fairy-Stockfish lists") {
    test::PeerComparison peer;
    for (const char* game : {"crazyhouse", "antichess", "suicide", "giveaway", "three-check", "king-of-the-hill",
                             "racing-kings", "horde"}) {
        const games::Variant& variant = *test::catalog().find(game);
        peer.add(variant, variant.engine_name, 3);
    }
    peer.add(*test::catalog().find("Crazyhouse960"), "crazyhouse", 5,
             "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1[Nn] w GBgb - 0 1");
    peer.check();
}

TEST_CASE("each server variant plays as its definition for rules files does") {
    std::mt19937 random{2010};
    for (const std::string game : lichess_games) {
        std::vector<std::string> problems;
        const games::Family copy = games::fairy::read_rules("[copy:" + game + "]", "copy.ini", problems);
        REQUIRE(problems.empty());
        for (int round = 0; round < 15; ++round) play_alike(*test::position(game), *copy.variants[0].start(), random);
    }
}
