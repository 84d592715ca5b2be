#include "support/positions.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <sstream>

#include "games/ending_names.hpp"
#include "support/files.hpp"
#include "text/strings.hpp"

namespace movetext::test {
namespace {

void check_moves_read_back(games::Position& board, games::Notation notation) {
    const auto coordinates = board.legal_moves(games::Notation::coordinates);
    const auto words = board.legal_moves(notation);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool read = board.play(words[i]).legal();
        if (!read || board.last_move(games::Notation::coordinates) != coordinates[i]) {
            if (read) board.undo();
            FAIL(words[i] << " does not read back in " << board.fen());
        }
        board.undo();
    }
}

}  // namespace

std::unique_ptr<games::Position> position(std::string_view variant, std::string_view fen, std::string_view moves) {
    const games::Variant* found = catalog().find(variant);
    REQUIRE_MESSAGE(found != nullptr, "no variant " << std::string{variant});
    auto board = found->start();
    if (!fen.empty()) {
        const auto set = board->set_up(fen);
        REQUIRE_MESSAGE(set.has_value(), (set ? "" : set.error()));
    }
    for (const std::string_view word : text::words(moves)) {
        REQUIRE_MESSAGE(board->play(word).legal(), std::string{word} << " is refused in " << board->fen());
    }
    return board;
}

void check_perft_table(const std::string& table, std::string_view variant, std::uint64_t most_nodes) {
    const bool deep = std::getenv("MOVETEXT_DEEP") != nullptr;
    std::istringstream rows{read_file(project_path("tests/data/" + table))};
    int checked = 0;
    for (std::string row; std::getline(rows, row);) {
        const auto fields = text::split(row, '\t');
        if (fields[0] != variant) continue;
        const std::uint64_t nodes = std::stoull(std::string{fields[3]});
        if (nodes > most_nodes && !deep) continue;
        INFO(row);
        CHECK(position(variant, fields[1] == "start" ? "" : fields[1])->perft(std::stoi(std::string{fields[2]})) ==
              nodes);
        ++checked;
    }
    CHECK(checked > 0);
}

void check_random_games(std::string_view variant, int count, int most_plies) {
    std::mt19937 random{1994};
    const auto copy = position(variant);
    for (int game = 0; game < count; ++game) {
        const auto board = position(variant);
        const games::Variant& facts = board->variant();
        for (int ply = 0; ply < most_plies; ++ply) {
            REQUIRE_MESSAGE(copy->set_up(board->fen()).has_value(), board->fen());
            REQUIRE(copy->fen() == board->fen());
            check_moves_read_back(*board, games::Notation::standard);
            check_moves_read_back(*board, games::Notation::coordinates);
            for (const auto& [name, notation] : facts.notations) {
                board->use_dialect(facts.dialect(name).value_or(0));
                check_moves_read_back(*board, notation);
            }
            board->use_dialect(0);
            if (const auto ending = board->ending()) CHECK(std::ranges::count(games::ending_names, ending->name) == 1);
            const std::size_t moves = board->count_moves();
            if (moves == 0) break;
            board->play_nth(random() % moves);
        }
    }
}

}  // namespace movetext::test
