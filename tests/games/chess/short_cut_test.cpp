#include <doctest/doctest.h>

#include <random>

#include "games/chess/standard.hpp"
#include "games/chess/variants/variants.hpp"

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
    for (const std::string piece : {"P@", "N@", "Q@", "K@"}) words.push_back(piece + to.name());
    return words;
}

void check_short_cut(const chess::Rules& rules) {
    std::mt19937 random{5};
    std::size_t taken = 0;
    for (int game = 0; game < 12; ++game) {
        chess::State state = rules.start();
        for (int ply = 0; ply < 150; ++ply) {
            std::vector<chess::Move> moves;
            chess::State unhinted = state;
            unhinted.known_unchecked = false;
            rules.legal_moves(unhinted, moves);
            if (moves.empty()) break;
            const chess::Move chosen = moves[random() % moves.size()];
            for (const chess::Square to : {chosen.to, chess::Square::at(static_cast<int>(random() % 64))}) {
                for (const std::string& word : words_for(to)) {
                    Step<chess::State, chess::Move> next;
                    const auto played = rules.short_cut(state, word, next);
                    if (!played.legal()) continue;
                    ++taken;
                    CAPTURE(word);
                    const Reading<chess::Move> reading = rules.read(unhinted, word, 0, Rigour::strict);
                    REQUIRE(reading.refusal == Refusal::none);
                    chess::State after = unhinted;
                    REQUIRE(played.made == rules.play(after, reading.move));
                    REQUIRE(played.code == chess::pack(reading.move));
                    REQUIRE(played.claimed == reading.claimed);
                    REQUIRE(rules.fen(next.state) == rules.fen(after));
                }
            }
            rules.play(state, chosen);
        }
    }
    CHECK(taken > 1'000);
}

}  // namespace

TEST_CASE("a short cut plays only what the full rules do, and plays it the same") {
    using namespace chess;
    check_short_cut(Standard{false});
    for (const auto rules : {crazyhouse_rules, atomic_rules, antichess_rules, giveaway_rules, three_check_rules,
                             king_of_the_hill_rules, racing_kings_rules, horde_rules}) {
        check_short_cut(*rules(false));
    }
}
