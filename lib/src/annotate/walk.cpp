#include "annotate/walk.hpp"

#include <stdexcept>

namespace movetext::annotate {
namespace {

void require_accepted(bool accepted, const std::string& written) {
    if (!accepted) throw std::logic_error{"\"" + written + "\" was read once, but cannot be read again"};
}

}  // namespace

std::unique_ptr<games::Position> starting_position(const record::Game& game) {
    std::unique_ptr<games::Position> position = game.variant->start();
    const std::string& fen = game.main_line.set_up.empty() ? game.start_fen : game.main_line.set_up;
    if (!fen.empty()) require_accepted(position->set_up(fen).has_value(), fen);
    return position;
}

games::Signs play_move(games::Position& position, const record::Move& move) {
    const games::Played played = position.play(move.san);
    require_accepted(played.legal(), move.san);
    return played.made;
}

bool follow_set_up(games::Position& position, const record::Move& move) {
    const std::string& fen = move.notes->set_up;
    if (!fen.empty()) require_accepted(position.jump_to(fen).has_value(), fen);
    return !fen.empty();
}

}  // namespace movetext::annotate
