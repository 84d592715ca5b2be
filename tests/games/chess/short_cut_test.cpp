#include <doctest/doctest.h>

#include <random>

#include "support/positions.hpp"

using namespace movetext;

namespace {

/// Every word of the shapes that the short cuts read, for one square.
std::vector<std::string> words_for(const std::string& to) {
    std::vector<std::string> words;
    for (const std::string piece : {"", "N", "B", "R", "Q", "K"}) {
        for (const std::string origin : {"", "a", "d", "e", "h", "1", "4", "8"}) {
            for (const std::string capture : {"", "x"})
                words.push_back(std::string{piece}.append(origin).append(capture).append(to));
        }
        if (!piece.empty()) words.push_back(std::string{piece}.append("@").append(to));
    }
    for (char file = 'a'; file <= 'h'; ++file) {
        for (char rank = '1'; rank <= '8'; ++rank) words.push_back(std::string{file, rank}.append(to));
    }
    return words;
}

/// What the word does in a dialect.
std::string outcome(games::Position& board, const std::string& word, int dialect) {
    board.use_dialect(dialect);
    const games::Played played = board.play(word);
    if (!played.legal()) return "";
    std::string facts = board.fen();
    for (const unsigned number : {played.code, unsigned{played.made}, unsigned{played.claimed}})
        facts += " " + std::to_string(number);
    board.undo();
    return facts;
}

std::string in_german(std::string word) {
    if (const std::size_t at = std::string_view{"QRBN"}.find(word[0]); at != std::string_view::npos)
        word[0] = "DTLS"[at];
    return word;
}

}  // namespace

// Only English words take a short cut.
TEST_CASE("a short cut plays only what the full rules do, and plays it the same") {
    std::mt19937 random{5};
    for (const char* name : {"chess", "chess960", "crazyhouse", "atomic", "antichess", "giveaway", "three-check",
                             "king-of-the-hill", "racing-kings", "horde"}) {
        const auto board = test::position(name);
        const int german = board->variant().dialect("de").value_or(0);
        REQUIRE(german != 0);
        std::size_t taken = 0;
        for (int ply = 0; ply < 1500; ++ply) {
            if (board->count_moves() == 0 || board->steps() == 150) board->reset();
            const std::size_t chosen = random() % board->count_moves();
            board->play_nth(chosen);
            const games::Cell target = board->last_details().to;
            board->undo();
            for (const games::Cell to : {target, static_cast<games::Cell>(random() % 64)}) {
                for (const std::string& word : words_for(board->layout().name(to))) {
                    const std::string quick = outcome(*board, word, 0);
                    taken += quick.empty() ? 0 : 1;
                    if (quick != outcome(*board, in_german(word), german))
                        FAIL(name << ": " << word << " in " << board->fen());
                }
            }
            board->play_nth(chosen);
        }
        CHECK(taken > 2000);
    }
}
