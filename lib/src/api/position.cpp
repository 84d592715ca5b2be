#include "api/access.hpp"
#include "reader/refusal.hpp"

namespace movetext {

struct Position::State {
    Catalog catalog;  ///< keeps the position's variant alive
    std::unique_ptr<games::Position> position;
};

Position::Position(std::string_view variant, std::string_view fen, const Catalog& catalog)
    : state_{new State{catalog, api::known_variant(catalog, variant).start()}} {
    if (fen.empty()) return;
    if (const auto outcome = state_->position->set_up(fen); !outcome)
        throw Error{"the FEN cannot be used: " + outcome.error()};
}

Position::Position(const Position& other) : state_{new State{other.state_->catalog, other.state_->position->clone()}} {}

Position& Position::operator=(const Position& other) {
    if (this != &other) state_ = std::move(Position{other}.state_);
    return *this;
}

Position::~Position() = default;

bool Position::play(std::string_view move) {
    return !move.empty() && state_->position->play(move).legal();
}

std::string Position::why_not(std::string_view move) const {
    const char* const unreadable = "it is not a move";
    if (move.empty()) return unreadable;
    const games::Played played = state_->position->clone()->play(move);
    if (played.legal()) return "";
    const std::string cause = reader::why_refused(*state_->position, move, played.refusal).cause;
    return cause.empty() ? unreadable : cause;
}

bool Position::undo() {
    if (state_->position->steps() == 0) return false;
    state_->position->undo();
    return true;
}

std::vector<std::string> Position::legal_moves() const {
    return state_->position->legal_moves();
}

std::string Position::fen() const {
    return state_->position->fen();
}

std::string Position::ending() const {
    auto ending = state_->position->ending();
    if (!ending) ending = state_->position->automatic_draw();
    return ending ? std::string{ending->name} : "";
}

}  // namespace movetext
