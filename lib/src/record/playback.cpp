#include "record/playback.hpp"

#include <stdexcept>

namespace movetext::record {
namespace {

void require_accepted(bool accepted, const std::string& written) {
    if (!accepted) throw std::logic_error{"\"" + written + "\" was read once, but cannot be read again"};
}

}  // namespace

std::unique_ptr<games::Position> start_position(const Game& game) {
    if (game.variant == nullptr || game.fen.empty()) return nullptr;
    auto position = game.variant->start();
    if (!game.start_fen.empty() && !position->set_up(game.start_fen)) {
        require_accepted(!game.valid, game.start_fen);
        return nullptr;
    }
    follow_set_up(*position, game.main_line.set_up);
    return position;
}

games::Signs play_move(games::Position& position, const Move& move) {
    const games::Played played = position.play(move.san);
    require_accepted(played.legal(), move.san);
    return played.made;
}

bool follow_set_up(games::Position& position, const std::string& fen) {
    if (!fen.empty()) require_accepted(position.jump_to(fen).has_value(), fen);
    return !fen.empty();
}

void play_through(games::Position& position, const Move& move) {
    play_move(position, move);
    follow_set_up(position, move.notes->set_up);
}

}  // namespace movetext::record
