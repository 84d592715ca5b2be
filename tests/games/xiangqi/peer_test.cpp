#include <doctest/doctest.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <random>
#include <set>

#include "support/positions.hpp"
#include "text/strings.hpp"

using namespace movetext;

namespace {

const std::string engine = "/usr/games/fairy-stockfish";

using MoveSet = std::set<std::string>;

/// The moves that the engine lists in each position.
std::vector<MoveSet> engine_moves(const std::vector<std::string>& fens) {
    std::string script = "uci\nsetoption name UCI_Variant value xiangqi\n";
    for (const std::string& fen : fens) script += "position fen " + fen + "\ngo perft 1\n";
    FILE* const output = popen((engine + " <<END\n" + script + "isready\nquit\nEND").c_str(), "r");
    REQUIRE(output != nullptr);
    std::vector<MoveSet> lists(1);
    for (std::array<char, 4096> buffer{}; fgets(buffer.data(), buffer.size(), output) != nullptr;) {
        const std::string_view line = text::trim(buffer.data());
        if (line.starts_with("Nodes searched")) {
            lists.emplace_back();
        } else if (line.ends_with(": 1")) {
            lists.back().emplace(line.substr(0, line.find(':')));
        }
    }
    pclose(output);
    lists.pop_back();
    return lists;
}

}  // namespace

TEST_CASE("random games agree with Fairy-Stockfish, move list by move list") {
    if (access(engine.c_str(), X_OK) != 0) {
        MESSAGE("skipped: fairy-stockfish is not installed");
        return;
    }
    std::mt19937 random{1632};
    for (int game = 0; game < 8; ++game) {
        const auto board = test::position("xiangqi");
        std::vector<std::string> fens;
        std::vector<MoveSet> ours;
        for (int ply = 0; ply < 250; ++ply) {
            const auto moves = board->legal_moves(games::Notation::engine);
            fens.push_back(board->fen());
            ours.emplace_back(moves.begin(), moves.end());
            if (moves.empty()) break;
            board->play_nth(random() % moves.size());
        }
        const std::vector<MoveSet> theirs = engine_moves(fens);
        REQUIRE(theirs.size() == ours.size());
        for (std::size_t i = 0; i < ours.size(); ++i) REQUIRE_MESSAGE(ours[i] == theirs[i], fens[i]);
    }
}
