#include <doctest/doctest.h>

#include <random>

#include "games/chess/rules.hpp"

using namespace movetext::games;

namespace {

/// Every word of the shapes that the short cut reads, for one square.
std::vector<std::string> words_for(chess::Square to) {
    std::vector<std::string> words;
    for (const std::string piece : {"", "N", "B", "R", "Q", "K"}) {
        for (const std::string origin : {"", "a", "d", "e", "h", "1", "4", "8"}) {
            for (const std::string capture : {"", "x"})
                words.push_back(std::string{piece}.append(origin).append(capture).append(to.name()));
        }
    }
    return words;
}

}  // namespace

TEST_CASE("the short cut plays only what the full rules do, and plays it the same") {
    const chess::Rules rules{false};
    std::mt19937 random{5};
    std::size_t taken = 0;
    for (int game = 0; game < 25; ++game) {
        chess::State state = rules.start();
        for (int ply = 0; ply < 150; ++ply) {
            std::vector<chess::Move> moves;
            chess::State unhinted = state;
            unhinted.known_unchecked = false;
            chess::Rules::legal_moves(unhinted, moves);
            if (moves.empty()) break;
            const chess::Move chosen = moves[random() % moves.size()];
            for (const chess::Square to : {chosen.to, chess::Square::at(static_cast<int>(random() % 64))}) {
                for (const std::string& word : words_for(to)) {
                    Step<chess::State, chess::Move> next;
                    const auto played = chess::Rules::short_cut(state, word, next);
                    if (!played) continue;
                    ++taken;
                    CAPTURE(word);
                    const Reading<chess::Move> reading = chess::Rules::read(unhinted, word, 0);
                    REQUIRE(reading.refusal == Refusal::none);
                    chess::State after = unhinted;
                    REQUIRE(played->made == chess::Rules::play(after, reading.move));
                    REQUIRE(played->claimed == reading.claimed);
                    REQUIRE(chess::Rules::fen(next.state) == chess::Rules::fen(after));
                }
            }
            chess::Rules::play(state, chosen);
        }
    }
    CHECK(taken > 10'000);
}
