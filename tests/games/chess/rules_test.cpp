#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "games/chess/san_parse.hpp"
#include "support/positions.hpp"

using namespace movetext;
using namespace movetext::games;
using test::position;

TEST_CASE("move counts match the published tables") {
    test::check_perft_table("perft-chess-family.tsv", "chess", 5'000'000);
    test::check_perft_table("perft-chess-family.tsv", "chess960");
}

TEST_CASE("every legal move reads back in every notation") {
    test::check_random_games("chess", 4, 200);
}

TEST_CASE("reading a move agrees with the move generator") {
    std::mt19937 random{7};
    for (const char* fen : {"", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 0 1"}) {
        for (int game = 0; game < 3; ++game) {
            const auto board = position("chess960", fen);
            for (int ply = 0; ply < 120 && board->count_moves() > 0; ++ply) {
                auto generated = board->legal_moves(Notation::coordinates);
                std::erase_if(generated, [](const std::string& move) { return move.size() == 5 && move[4] != 'q'; });
                std::vector<std::string> accepted;
                for (int pair = 0; pair < 64 * 64; ++pair) {
                    const std::string word = chess::Square::at(pair / 64).name() + chess::Square::at(pair % 64).name();
                    if (!board->play(word).legal() && !board->play(word + "q").legal()) continue;
                    accepted.push_back(board->last_move(Notation::coordinates));
                    board->undo();
                }
                std::sort(generated.begin(), generated.end());
                std::sort(accepted.begin(), accepted.end());
                accepted.erase(std::unique(accepted.begin(), accepted.end()), accepted.end());
                REQUIRE_MESSAGE(accepted == generated, board->fen());
                board->play_nth(random() % board->count_moves());
            }
        }
    }
}

TEST_CASE("the short cut for plain SAN reads what the full grammar reads") {
    constexpr std::string_view alphabet = "NKPbeix148+#=-";
    int taken = 0;
    std::vector<std::string> words{""};
    for (std::size_t next = 0; next < words.size() && words[next].size() < 5; ++next) {
        for (const char c : alphabet) {
            const std::string word = words.emplace_back(words[next] + c);
            chess::Written quick;
            if (!chess::parse_plain_san(word, quick)) continue;
            ++taken;
            if (chess::parse_written(word, 0) != quick) FAIL(word);
        }
    }
    CHECK(taken > 100);
}

TEST_CASE("the position decides mate, stalemate and dead material") {
    const auto ending = [](const char* fen) { return position("chess", fen)->ending().value_or(Ending{}).name; };
    CHECK(ending("R5k1/5ppp/8/8/8/8/8/6K1 b - -") == "checkmate");
    CHECK(ending("7k/5Q2/6K1/8/8/8/8/8 b - -") == "stalemate");
    CHECK(ending("7k/8/6K1/8/8/8/8/N7 b - -") == "insufficient-material");
    CHECK(ending("5b1k/8/6K1/8/8/8/8/2B5 w - -") == "insufficient-material");
    CHECK(ending("4b2k/8/8/6K1/8/8/8/2B5 w - -").empty());
    CHECK(ending("7k/8/6K1/8/8/8/8/NN6 b - -").empty());
}

TEST_CASE("a repetition needs the same rights") {
    CHECK(position("chess", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")->claimable_draw() == "threefold repetition");
    CHECK(position("chess", "", "e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8")->repetitions() == 2);
    CHECK(position("chess", "", "e4 Nf6 Nf3 Ng8 Ng1")->repetitions() == 2);
    CHECK(position("chess", "", "e4 a6 e5 d5 Nf3 Nc6 Ng1 Nb8")->repetitions() == 1);
}

TEST_CASE("a FEN names an en passant square only when the capture is legal") {
    CHECK(position("chess", "", "e4 a6 e5 d5")->fen() ==
          "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
    CHECK(position("chess", "8/2p5/8/KP5r/8/8/8/7k b - - 0 44", "c5")->fen() == "8/8/8/KPp4r/8/8/8/7k w - - 0 45");
}

TEST_CASE("an inner rook's castling right is written by its file") {
    CHECK(position("chess960", "5k2/8/8/8/8/8/8/1K2R2R w E - 0 1")->fen() == "5k2/8/8/8/8/8/8/1K2R2R w E - 0 1");
    CHECK(position("chess960", "5k2/8/8/8/8/8/8/1K2R2R w H - 0 1")->fen() == "5k2/8/8/8/8/8/8/1K2R2R w K - 0 1");
}
