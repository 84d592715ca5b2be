#include <doctest/doctest.h>

#include <random>

#include "support/positions.hpp"

using namespace movetext;

namespace {

/// Every pair of squares from one of the mover's pieces is tried twice: as the short cut reads it, and with an
/// upper-case file, which only the full rules read.
void check_short_words(games::Position& board) {
    const games::Layout& layout = board.layout();
    const auto name = [&](games::Cell cell) {
        return layout.file_labels[cell % layout.files] + layout.rank_labels[cell / layout.files];
    };
    const auto outcome = [&](const std::string& word) {
        const games::Played played = board.play(word);
        if (!played.legal()) return std::tuple{played.refusal, played.code, played.made, std::uint64_t{0}, 0};
        const std::tuple result{played.refusal, played.code, played.made, board.key(), board.quiet_plies()};
        board.undo();
        return result;
    };
    for (const games::Cell from : board.cells_of(board.turn())) {
        for (games::Cell to = std::max(0, from - 4 * layout.files);
             to < std::min(layout.files * layout.ranks, from + 4 * layout.files + 5); ++to) {
            if (std::abs(to % layout.files - from % layout.files) > 4 || board.man_at(to) != games::Diagram::empty)
                continue;
            std::string word = name(from) + "-" + name(to);
            const auto quick = outcome(word);
            word[0] = static_cast<char>(word[0] - 'a' + 'A');
            if (quick != outcome(word)) FAIL(word << " in " << board.fen());
        }
    }
}

}  // namespace

TEST_CASE("the short cut plays only what the full rules do, and plays it the same") {
    std::mt19937 random{7};
    int positions = 0;
    for (const games::Variant* variant : test::catalog().variants()) {
        for (int game = 0; game < 5 && variant->family == "draughts"; ++game) {
            INFO(variant->name);
            const auto board = variant->start();
            for (int ply = 0; ply < 110 && board->count_moves() > 0; ++ply, ++positions) {
                check_short_words(*board);
                board->play_nth(random() % board->count_moves());
            }
        }
    }
    CHECK(positions > 3000);
}
