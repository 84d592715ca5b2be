// Whole records of the games whose notation is not that of chess.
#include <doctest/doctest.h>

#include <random>

#include "support/positions.hpp"
#include "support/reading.hpp"
#include "text/strings.hpp"

using namespace movetext;
using Words = std::vector<std::string>;

namespace {

struct RandomGame {
    RandomGame(const games::Variant& variant, std::mt19937& random, int skipped_plies) {
        const auto board = variant.start();
        for (int ply = 0; ply < skipped_plies && board->count_moves() > 0; ++ply) {
            board->play_nth(random() % board->count_moves());
        }
        text = "[GameType \"" + variant.game_type + "\"]\n";
        if (skipped_plies > 0) {
            text += "[FEN \"" + board->fen() + "\"]\n";
            REQUIRE(board->set_up(board->fen()));
        }
        while (moves.size() < 200 && board->count_moves() > 0) {
            board->play_nth(random() % board->count_moves());
            text += '\n' + board->last_move();
            moves.push_back(board->last_move(games::Notation::coordinates));
        }
        text += " *\n";
        fen = board->fen();
    }

    void check_against(const std::string& written) const {
        INFO(written);
        const record::Game game = test::read_game(written);
        REQUIRE_MESSAGE(game.findings.empty(), (game.findings.empty() ? "" : game.findings[0].message));
        CHECK(test::moves_of(game, games::Notation::coordinates) == text::join(moves, " "));
        CHECK(test::fen_of(game) == fen);
    }

    std::string text;
    Words moves;
    std::string fen;
};

void check_round_trips(const games::Variant& variant, const RandomGame& game) {
    Words notations{""};
    for (const auto& [name, notation] : variant.notations) notations.push_back(name);
    for (const std::string& notation : notations) {
        for (const char* format : {"pgn", "pdn"})
            game.check_against(test::written(test::read_game(game.text), format, {.notation = notation}));
    }
    game.check_against(test::written(test::read_game(game.text), "jsonl"));
}

}  // namespace

TEST_CASE("random games survive PDN, PGN and JSON, in every notation") {
    std::vector<const games::Variant*> variants = test::catalog().variants();
    variants.push_back(test::catalog().find_game_type("23,W,8,8,A0,0"));
    std::erase_if(variants, [](auto* variant) { return variant->forms == games::TextForms{}; });
    REQUIRE(variants.size() == 20);
    std::mt19937 random{1992};
    for (const games::Variant* variant : variants) {
        for (int game = 0; game < 12; ++game) check_round_trips(*variant, {*variant, random, game % 3 * 7});
    }
}

TEST_CASE("draughts programs' NAGs above 255 are kept") {
    const record::Game game = test::read_game("1. 32-28 $902 *");
    REQUIRE(game.valid);
    CHECK(game.nodes.at(1).value == 902);
}

TEST_CASE("English draughts is read with the first mover on ranks 1 to 3") {
    const record::Game game = test::read_game("[Variant \"American/English\"]\n1. c3-d4 b6-c5 2. d4xb6 a7xc5 *");
    REQUIRE(game.valid);
    CHECK(text::words(test::moves_of(game)).at(2) == "15x24");
}

TEST_CASE("1-0 is a win for the side that moves first") {
    CHECK(test::read_game("[GameType \"21\"]\n[FEN \"B:W18:B15\"]\n1. 15x22 1-0").findings.empty());
    CHECK(test::read_game("[GameType \"21\"]\n[FEN \"B:W18:B15\"]\n1. 15x22 0-1").findings.size() == 1);
    CHECK(test::read_game("[GameType \"20\"]\n[FEN \"B:W28:B23\"]\n1... 23x32 0-2").findings.empty());
    CHECK(test::read_game("[GameType \"20\"]\n[FEN \"B:W28:B23\"]\n1... 23x32 2-0").findings.size() == 1);
}

TEST_CASE("an Othello score must be the official one or the count of discs") {
    const std::string moves = "[Variant \"Othello\"]\ne6f4e3f6g5d6e7f5c5 ";
    CHECK(test::read_game(moves + "64-0").findings.empty());
    CHECK(test::read_game(moves + "13-0").findings.empty());
    CHECK(test::read_game(moves + "40-24").findings.size() == 1);
}

TEST_CASE("short games from any position read back the same in every notation of chess and xiangqi") {
    // The fewer the moves, the more dialects fit them.
    std::mt19937 random{2001};
    for (const std::string name : {"chess", "crazyhouse", "xiangqi"}) {
        const games::Variant& variant = *test::catalog().find(name);
        for (int round = 0; round < 40; ++round) {
            const auto board = variant.start();
            for (int ply = 0; ply < 3 * round && board->count_moves() > 1; ++ply)
                board->play_nth(random() % board->count_moves());
            std::string text = "[Variant \"" + name + "\"]\n[FEN \"" + board->fen() + "\"]\n";
            for (int ply = 0; ply <= round % 3 && board->count_moves() > 0; ++ply) {
                board->play_nth(random() % board->count_moves());
                text += board->last_move() + " ";
            }
            const record::Game game = test::read_game(text + "*");
            for (const auto& [notation, number] : variant.notations) {
                const std::string written = test::written(game, "pgn", {.notation = notation});
                const record::Game again = test::read_game(written);
                REQUIRE_MESSAGE((again.valid && test::moves_of(again) == test::moves_of(game)), written);
            }
        }
    }
}
