#include "support/peer.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "games/position.hpp"
#include "support/programs.hpp"
#include "text/strings.hpp"

namespace movetext::test {
namespace {

constexpr const char* peer_program = "/usr/games/fairy-stockfish";
constexpr int most_peer_plies = 160;

std::string sorted_list(std::vector<std::string> moves) {
    std::sort(moves.begin(), moves.end());
    return text::join(moves, " ");
}

/// The peer's list of moves for each `go perft 1` of the script.
std::vector<std::string> ask_peer(const std::string& script) {
    std::string path = std::string{P_tmpdir} + "/movetext-peer-XXXXXX";
    std::FILE* input = fdopen(mkstemp(path.data()), "w");
    REQUIRE(input != nullptr);
    std::fputs(script.c_str(), input);
    std::fclose(input);

    std::FILE* output = popen((peer_program + (" < " + path)).c_str(), "r");
    REQUIRE(output != nullptr);
    std::vector<std::string> lists;
    std::vector<std::string> moves;
    for (std::array<char, 256> buffer{}; std::fgets(buffer.data(), buffer.size(), output) != nullptr;) {
        const std::string_view line{buffer.data()};
        if (line.starts_with("Nodes searched")) {
            lists.push_back(sorted_list(moves));
            moves.clear();
        } else if (line.ends_with(": 1\n")) {
            moves.emplace_back(line.substr(0, line.find(':')));
        }
    }
    pclose(output);
    std::remove(path.c_str());
    return lists;
}

}  // namespace

void PeerComparison::add(const games::Variant& variant, const std::string& peer_name, int count,
                         const std::string& fen) {
    // `ucinewgame` waits for the last answer before the rules change.
    script_ += "ucinewgame\nsetoption name UCI_Variant value " + peer_name + "\nsetoption name UCI_Chess960 value " +
               (variant.shuffled ? "true\n" : "false\n");
    if (std::getenv("MOVETEXT_DEEP") != nullptr) count *= 20;
    std::mt19937 random{1962};
    for (int game = 0; game < count; ++game) {
        const auto board = variant.start();
        if (!fen.empty()) REQUIRE(board->set_up(fen).has_value());
        std::string position = fen.empty() ? "position startpos moves" : "position fen " + fen + " moves";
        for (int ply = 0; ply < most_peer_plies; ++ply) {
            const auto moves = board->legal_moves(games::Notation::engine);
            // Unlike lichess, the peer lets Black move once more in a race that his king can no longer draw.
            if (moves.empty() && peer_name == "racingkings") break;
            questions_.push_back({peer_name, position, sorted_list(moves)});
            script_ += position + "\ngo perft 1\n";
            if (moves.empty()) break;
            const std::size_t chosen = random() % moves.size();
            position += ' ' + moves[chosen];
            board->play_nth(chosen);
        }
    }
}

void PeerComparison::check() const {
    if (!installed(peer_program)) return;
    const std::vector<std::string> answers = ask_peer(script_);
    REQUIRE(answers.size() == questions_.size());
    std::string reported_game;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        const Question& asked = questions_[i];
        if (asked.game == reported_game) continue;
        CHECK_MESSAGE(asked.moves == answers[i], asked.game << ", " << asked.position);
        if (asked.moves != answers[i]) reported_game = asked.game;
    }
}

}  // namespace movetext::test
