#include "api/access.hpp"
#include "reader/refusal.hpp"
#include "render/svg/sheet.hpp"
#include "render/text_board.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext {

std::unique_ptr<Position> Access::view_of(games::Position& position, const Catalog& catalog) {
    return std::unique_ptr<Position>{
        new Position{std::make_unique<Position::State>(Position::State{catalog, nullptr, &position})}};
}

Position::Position(std::unique_ptr<State> state) : state_{std::move(state)} {}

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

std::vector<std::string> Position::legal_moves(std::string_view notation) const {
    const auto known = notation.empty() ? games::Notation::standard : state_->position->variant().notation(notation);
    if (!known) throw Error{variant() + " has no notation \"" + text::printable(notation) + "\""};
    return state_->position->legal_moves(*known);
}

std::string Position::fen() const {
    return state_->position->fen();
}

std::string Position::ending() const {
    auto ending = state_->position->ending();
    if (!ending) ending = state_->position->automatic_draw();
    return ending ? std::string{ending->name} : "";
}

std::string Position::variant() const {
    return state_->position->variant().name;
}

Side Position::turn() const {
    return state_->position->turn() == games::Side::white ? Side::white : Side::black;
}

std::vector<Man> Position::men() const {
    const games::Position& position = *state_->position;
    std::vector<Man> men;
    for (const games::Cell cell : position.cells_of(games::Side::white) | position.cells_of(games::Side::black))
        men.push_back({position.layout().name(cell), position.man_at(cell)});
    return men;
}

std::uint64_t Position::key() const {
    return state_->position->book_key();
}

std::string Position::diagram(Side below) const {
    return text::join(render::board_lines(state_->position->diagram(), {.flip = below == Side::black}), "\n");
}

std::string Position::svg(Side below) const {
    const render::Figure board{state_->position->diagram(), fen(), {.flip = below == Side::black}};
    return render::svg_sheet({&board, 1});
}

}  // namespace movetext
