#include <doctest/doctest.h>

#include <random>
#include <set>

#include "games/chess/state.hpp"
#include "support/positions.hpp"
#include "text/strings.hpp"

using namespace movetext;
using games::Position;
using test::position;

namespace {

std::string cell_names(const Position& board, games::CellSet cells) {
    std::vector<std::string> names;
    for (const games::Cell cell : cells) names.push_back(board.layout().name(cell));
    return text::join(names, " ");
}

std::string attackers_of(const Position& board, std::string_view name) {
    games::Cell cell = 0;
    while (board.layout().name(cell) != name) ++cell;
    return cell_names(board, board.attackers(cell));
}

/// Such as "P e5 d6 xP ep".
std::string last_in_words(const Position& board) {
    const games::MoveDetails move = board.last_details();
    std::string words{move.piece};
    for (const games::Cell cell : {move.from, move.to})
        words += " " + (cell == games::no_cell ? "-" : board.layout().name(cell));
    if (move.captured != 0) words += std::string{" x"} + move.captured;
    if (move.promotion != 0) words += std::string{" ="} + move.promotion;
    return words + (move.castling ? " castling" : "") + (move.en_passant ? " ep" : "");
}

/// Every legal move has a code of its own, and the code leads where the word does.
void check_codes(Position& board) {
    std::set<games::MoveCode> codes;
    const auto words = board.legal_moves();
    for (std::size_t i = 0; i < words.size(); ++i) {
        board.play_nth(i);
        const games::MoveCode listed = board.last_code();
        board.undo();
        const games::Played played = board.play(words[i]);
        const std::uint64_t key = board.key();
        board.undo();
        board.make(played.code, played.made);
        if (played.code != listed || board.key() != key || board.last_move() != words[i])
            FAIL(words[i] << " gives " << board.fen());
        board.undo();
        codes.insert(played.code);
    }
    CHECK(codes.size() == words.size());
}

}  // namespace

TEST_CASE("a move's code plays it again, in every game") {
    std::mt19937 random{2024};
    for (const games::Variant* variant : test::catalog().variants()) {
        INFO(variant->name);
        const auto board = variant->start();
        for (int ply = 0; ply < 150 && board->count_moves() > 0; ++ply) {
            check_codes(*board);
            board->play_nth(random() % board->count_moves());
        }
    }
}

TEST_CASE("captures with the same ends have different codes") {
    const auto board = position("english", "B:W6,7,14,15:B2");
    REQUIRE(board->count_moves() == 2);
    check_codes(*board);
}

TEST_CASE("a pass has a code") {
    for (const char* game : {"chess", "atomic", "capablanca"}) {
        const auto board = position(game, "", "e4");
        const games::Played played = board->play("--");
        const std::string fen = board->fen();
        board->undo();
        board->make(played.code, played.made);
        CHECK(board->fen() == fen);
    }
}

TEST_CASE("a chess code has the documented bits") {
    CHECK(position("chess")->play("Nf3").code == (6 | 21 << 6 | 1 << 12 | 6 << 15));
    CHECK(position("chess", "4k3/8/8/8/8/8/8/4K2R w K -")->play("O-O").code ==
          (4 | 7 << 6 | 5 << 12 | 6 << 15 | 2 << 18));
    static_assert(games::chess::pack(games::chess::unpack(0x20F34)) == 0x20F34);
}

TEST_CASE("the book key of chess is Polyglot's") {
    CHECK(position("chess")->book_key() == 0x463b96181691fc9c);
    CHECK(position("chess", "", "e4")->book_key() == 0x823c9b50fd114196);
    CHECK(position("chess", "", "e4 d5 e5 f5")->book_key() == 0x22a48b5a8e47ff78);
    CHECK(position("chess", "", "e4 d5 e5 f5 Ke2 Kf7")->book_key() == 0x00fdd303c946bdd9);
    CHECK(position("chess", "", "a4 b5 h4 b4 c4")->book_key() == 0x3c8123ea7b067637);
}

TEST_CASE("a pinned pawn's en passant counts in the book key alone") {
    const auto just_now = position("chess", "4r2k/3p4/8/4P3/8/8/8/4K3 b - -", "d5");
    const auto earlier = position("chess", "4r2k/8/8/3pP3/8/8/8/4K3 w - -");
    CHECK(just_now->key() == earlier->key());
    CHECK(just_now->book_key() != earlier->book_key());
}

TEST_CASE("the view names the men and their attackers") {
    const auto chess = position("chess", "", "e4 d5 Nc3");
    CHECK(cell_names(*chess, chess->cells_of('N')) == "g1 c3");
    CHECK(chess->cells_of(games::Side::black).count() == 16);
    CHECK_FALSE(chess->cells_of('X').any());
    CHECK(attackers_of(*chess, "d5") == "c3 e4 d8");
    CHECK(chess->quiet_plies() == 1);
    CHECK(attackers_of(*position("capablanca"), "d3") == "c1 c2 e2");
    CHECK(attackers_of(*position("xiangqi"), "b9") == "b2 a9");
    const auto canadian = position("canadian", "W:WK1,72:B40");
    CHECK(cell_names(*canadian, canadian->cells_of(games::Side::white)) == "72 1");
    const auto othello = position("othello", "", "f5");
    CHECK(cell_names(*othello, othello->cells_of('D')) == "d4");
    const auto house = position("crazyhouse", "", "e4 d5 exd5 Qxd5");
    CHECK(house->diagram().hands == "Pp");
    CHECK(house->quiet_plies() == 0);
}

TEST_CASE("the details of the last move") {
    CHECK(last_in_words(*position("chess", "", "e4 a6 e5 d5 exd6")) == "P e5 d6 xP ep");
    CHECK(last_in_words(*position("capablanca", "", "e4 a6 e5 d5 exd6")) == "P e5 d6 xP ep");
    CHECK(last_in_words(*position("chess", "r3k3/1P6/8/8/8/8/8/4K3 w q -", "bxa8=N")) == "P b7 a8 xR =N");
    CHECK(last_in_words(*position("chess", "r3k3/8/8/8/8/8/8/4K3 b q -", "O-O-O")) == "K e8 c8 castling");
    CHECK(last_in_words(*position("crazyhouse", "", "e4 d5 exd5 Qxd5 P@e4")) == "P - e4");
    CHECK(last_in_words(*position("xiangqi", "", "b2b9")) == "C b2 b9 xN");
    CHECK(last_in_words(*position("international", "W:W12:BK8,40", "12x3")) == "M 12 3 xK =K");
    CHECK(last_in_words(*position("othello", "", "f5")) == "D - f5");
}

TEST_CASE("repetitions are counted alike in a long line, also after moves are taken back") {
    const auto board = position("crazyhouse");
    for (int round = 1; round <= 80; ++round) {
        for (const char* word : {"Nf3", "Nf6", "Ng1", "Ng8"}) board->play(word);
        REQUIRE(board->repetitions() == round + 1);
    }
    board->branch();
    board->play("Nd5");
    CHECK(board->repetitions() == 1);
    board->rejoin();
    CHECK(board->repetitions() == 81);
    board->rewind(240);
    CHECK(board->repetitions() == 61);
}

TEST_CASE("keys do not change, since files store them") {
    CHECK(position("chess")->key() == 0x9e6ebcc0a579c8cf);
    CHECK(position("othello")->key() == 0x50be64c07d1e2179);
}
