#include "moves.hpp"

#include <algorithm>

#include "fuzz.hpp"

namespace movetext::fuzz {
namespace {

void check_played(games::Position& position, games::Signs made, const std::vector<std::string>& legal) {
    const std::string move = position.last_move(games::Notation::coordinates);
    const std::uint64_t key = position.key();
    position.undo();
    const auto found = std::find(legal.begin(), legal.end(), move);
    require(found != legal.end(), move + " was played, but is not among the legal moves of " + position.fen());
    const games::Signs generated = position.play_nth(static_cast<std::size_t>(found - legal.begin()));
    require(generated == made && position.key() == key, move + " has two effects, one being " + position.fen());
}

void check_reads_back(games::Position& position, games::Notation notation) {
    const std::string word = position.last_move(notation);
    const std::uint64_t key = position.key();
    position.undo();
    position.use_dialect(0);
    require(position.play(word).legal() && position.key() == key, word + " does not read back in " + position.fen());
}

}  // namespace

void check_fen(const games::Position& position) {
    const std::string fen = position.fen();
    const auto copy = position.clone();
    const games::SetUpOutcome outcome = copy->set_up(fen);
    require(outcome.has_value(), fen + " is refused: " + (outcome ? "" : outcome.error()));
    require(copy->fen() == fen, fen + " reads back as " + copy->fen());
    require(position.diagram().cells == copy->diagram().cells, fen + " reads back with another board");
}

void check_word(games::Position& position, std::string_view word) {
    const std::vector<std::string> legal = position.legal_moves(games::Notation::coordinates);
    const std::uint64_t key = position.key();
    const games::Played played = position.play(word);
    require(position.is_move(word) == (played.refusal != games::Refusal::unreadable), "is_move() and play() disagree");
    if (!played.legal()) {
        require(position.key() == key, "a refused move changed the position");
        const auto ending = position.ending();
        const bool explained = !position.explain(word).cause.empty() || (ending && ending->stops_play);
        require(explained || played.refusal == games::Refusal::unreadable, "no cause is given in " + position.fen());
        if (legal.empty()) return;
        position.play_nth(static_cast<unsigned char>(word.back()) % legal.size());
    } else if ((played.made & (games::sign::pass | games::sign::uncounted)) != 0) {
        return;
    } else {
        check_played(position, played.made, legal);
    }
    check_reads_back(position, games::Notation::standard);
    check_reads_back(position, games::Notation::coordinates);
}

}  // namespace movetext::fuzz
