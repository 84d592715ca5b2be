#include "record/walker.hpp"

#include <algorithm>
#include <stdexcept>

namespace movetext::record {
namespace {

void require_accepted(const games::SetUpOutcome& outcome) {
    if (!outcome) throw std::logic_error{"a FEN was read once, but cannot be read again: " + outcome.error()};
}

}  // namespace

games::Position& Walker::start(const Game& game) {
    if (!game.has_board) throw std::logic_error{"a game without a board cannot be walked"};
    game_ = &game;
    skims_ = false;
    position_ = &positions_.of(*game.variant);
    game.start_fen.empty() ? position_->reset()
                           : require_accepted(position_->set_up(game.start_fen, games::Rigour::lenient));
    unsettled_ = game.main_line().opening();
    settle();
    return *position_;
}

void Walker::start_spelling(const Game& game) {
    half_move_ = start(game).half_move();
    skims_ = game.variant->spellings_of != nullptr && std::ranges::none_of(game.nodes, [](const Node& node) {
                 return (node.kind == Node::Kind::move && node.hints == 0) || node.kind == Node::Kind::set_up;
             });
}

void Walker::start_variation(const Walker& other, Line variation) {
    game_ = other.game_;
    skims_ = false;
    position_ = &positions_.copy(*other.position_);
    rewind(position_->steps() - 1, variation.opening());
    settle();
}

bool Walker::follow_set_ups(Notes notes) {
    for (const Node& set_up : notes.set_ups()) require_accepted(position_->jump_to(game_->text(set_up)));
    return !notes.set_ups().empty();
}

}  // namespace movetext::record
