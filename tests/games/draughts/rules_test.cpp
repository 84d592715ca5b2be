#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "support/positions.hpp"

using namespace movetext;
using games::Side;
using test::position;
using Words = std::vector<std::string>;

namespace {

Words draughts_names() {
    Words names;
    for (const games::Variant* variant : test::catalog().variants()) {
        if (variant->family == "draughts") names.push_back(variant->name);
    }
    return names;
}

/// Tries every pair of squares, and checks that a pair is refused as illegal just when no legal move joins it.
void check_only_listed_moves_are_read(games::Position& board) {
    const games::Layout layout = *board.diagram().layout;
    std::vector<std::pair<int, int>> listed;
    for (std::size_t i = 0; i < board.count_moves(); ++i) {
        board.play_nth(i);
        const auto path = board.trace_at(board.steps()).path;
        listed.emplace_back(path.front(), path.back());
        board.undo();
    }
    const std::string cells = board.diagram().cells;
    for (int from = 0; from < std::ssize(cells); ++from) {
        for (int to = 0; cells[from] != '.' && to < std::ssize(cells); ++to) {
            const std::string word = layout.name(from) + "-" + layout.name(to);
            const games::Refusal refusal = board.play(word).refusal;
            if (refusal == games::Refusal::none) board.undo();
            if ((refusal == games::Refusal::illegal) ==
                    (std::count(listed.begin(), listed.end(), std::pair{from, to}) > 0) ||
                (refusal != games::Refusal::none && board.explain(word).cause.empty())) {
                FAIL(word << " in " << board.fen());
            }
        }
    }
}

}  // namespace

TEST_CASE("every kind of draughts gives its published node counts") {
    REQUIRE(draughts_names().size() == 17);
    for (const std::string& name : draughts_names()) {
        if (name != "antidraughts") test::check_perft_table("perft-draughts.tsv", name, 300'000);
    }
    CHECK(position("antidraughts")->perft(6) == 167140);  // its moves are the international ones
}

TEST_CASE("positions and moves of random games read back") {
    for (const std::string& name : draughts_names()) {
        INFO(name);
        test::check_random_games(name, 6, 200);
    }
}

TEST_CASE("reading a move agrees with listing the moves, and every refusal has a cause") {
    std::mt19937 random{1947};
    for (const std::string& name : draughts_names()) {
        INFO(name);
        const auto board = position(name);
        for (int ply = 0; ply < 150 && board->count_moves() > 0; ++ply) {
            if (ply % 5 == 4) check_only_listed_moves_are_read(*board);
            board->play_nth(random() % board->count_moves());
        }
    }
}

TEST_CASE("a capture is written in full only where its ends are ambiguous") {
    CHECK(position("international", "W:WK47:B18,21,28,42", "47x33x26")->last_move() == "47x33x17x26");
    const auto board = position("international", "W:W12,28:BK7,23,24,27", "28x30");
    CHECK(board->last_move() == "28x30");
    CHECK(board->last_move(games::Notation::coordinates) == "28x19x30");
}

TEST_CASE("a loop is one move in either direction") {
    constexpr std::string_view fen = "W:W32:B17,18,27,28";
    CHECK(position("international", fen)->count_moves() == 1);
    for (const auto* word : {"32x32", "32x21x12x23x32", "32x23x12x21x32", "32x12x32"}) {
        CHECK(position("international", fen, word)->fen() == "B:W32:B");
    }
}

TEST_CASE("squares are read and written as numbers or by file and rank") {
    const auto board = position("russian", "", "22-18 f6e5 D4xF6");
    CHECK(board->last_move() == "d4:f6");
    CHECK(board->last_move(*board->variant().notation("numeric")) == "18x11");
    const auto large = position("international", "", "32-28");
    CHECK(large->last_move(*large->variant().notation("algebraic")) == "d4-e5");
    CHECK(position("english", "", "09-13")->last_move() == "9-13");
    for (const auto* word : {"3228", "32", "32-", "32--28", "1-0", "100-28", "e4", "32-28+"}) {
        CHECK_MESSAGE(large->play(word).refusal == games::Refusal::unreadable, word);
    }
}

TEST_CASE("where Black starts, squares may be lettered from Black's corner") {
    const auto board = position("english");
    board->use_dialect(*board->variant().dialect("algebraic-black"));
    REQUIRE(board->play("c3-d4").legal());
    CHECK(board->last_move() == "11-15");
    REQUIRE(board->play("b6-c5").legal());
    CHECK(board->explain("a3-b4").cause == "a capture is compulsory: d4xb6");
}

TEST_CASE("a FEN may have ranges, kings, a closing dot and counters") {
    CHECK(position("international", "B:BK4-6,07:W 50, K31.")->fen() == "B:WK31,50:BK4,K5,K6,7");
    CHECK(position("english", "?:W21:B")->fen() == "B:W21:B");
    CHECK(position("russian", "W:W29,K25:B1")->fen() == "W:WKb2,a1:Bb8");
    CHECK(position("international", "B:W50:B1:H3:F12")->half_move() == 23);
    CHECK_FALSE(position("frisian", "W:WK43,45:B1:H0:F1:+0+343")->play("43-49").legal());
}

TEST_CASE("an impossible FEN is refused with its cause") {
    const auto fault = [](std::string_view variant, std::string_view fen) {
        const auto outcome = position(variant)->set_up(fen);
        return outcome ? "" : outcome.error();
    };
    CHECK(fault("international", "W:W31,55:B4") == "there is no square 55 on a board of 50");
    CHECK(fault("international", "W:WK24,31:B24") == "square 24 is named twice");
    CHECK(fault("international", "W:WK4,WK5:B20") == "\"WK5\" is neither a square nor a range of squares");
    CHECK(fault("international", "W:W4,30:B20") == "the white man on 4 would have been crowned");
    CHECK(fault("international", "W31:B20") == "it must begin with the turn, W: or B:");
    CHECK(fault("frisian", "W:WK50:B1-21") == "Black has 21 pieces, and this game allows 20");
    CHECK(fault("russian", "W:Wa2:Bb8") == "a2 is not a playing square");
}

TEST_CASE("the side without a move loses, except in antidraughts") {
    CHECK_FALSE(position("international")->ending());
    CHECK(position("international", "W:W:B5")->ending()->winner == Side::black);
    CHECK(position("international", "W:W46:B37,41")->ending()->winner == Side::black);
    CHECK_FALSE(position("international", "W:W46:B41")->ending());
    CHECK(position("antidraughts", "W:W:B5")->ending()->winner == Side::white);
    CHECK(position("breakthrough", "W:W6:B20", "6-1")->ending()->winner == Side::white);
}

TEST_CASE("two kings have five moves to beat one") {
    const auto board = position("international", "W:WK49,K50:BK1", "49-43 1-7 43-48 7-2 48-42 2-8 42-47 8-3 47-41");
    CHECK_FALSE(board->claimable_draw());
    REQUIRE(board->play("3-8").legal());
    CHECK(board->claimable_draw() == "the limit of 5 moves against a lone king");
}

TEST_CASE("each board is numbered from its own corner") {
    const auto corner = [](std::string_view variant, int cell) {
        return position(variant)->diagram().layout->name(cell);
    };
    CHECK(corner("international", 0) == "46");
    CHECK(corner("canadian", 0) == "67");
    CHECK(corner("english", 0) == "29");
    CHECK(corner("italian", 7) == "32");
    CHECK(corner("spanish", 7) == "1");
    CHECK(corner("thai", 6) == "1");
    CHECK(corner("russian", 0) == "a1");
}

TEST_CASE("a capture's trace has each landing and each victim") {
    const games::Diagram diagram = position("international", "W:W12,28:BK7,23,24,27", "28x30")->diagram();
    Words names;
    for (const games::Cell cell : diagram.last_move.path) names.push_back(diagram.layout->name(cell));
    for (const games::Cell cell : diagram.last_move.captured) names.push_back(diagram.layout->name(cell));
    CHECK(names == Words{"28", "19", "30", "23", "24"});
}
