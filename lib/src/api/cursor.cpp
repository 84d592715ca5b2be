#include "api/access.hpp"
#include "query/fields/moment.hpp"

namespace movetext {

struct Cursor::State {
    /// The start of the line, or a move of it that has been played.
    struct Stop {
        record::Ply ply;
        std::size_t step = 0;  ///< of the position
        int number = 0;        ///< of half-moves in the record so far
    };

    explicit State(Game shared) : game{std::move(shared)} {}

    /// The walker stands before the line's first move.
    void begin(record::Line line, int number) {
        for (const record::Move move : line.moves()) moves.push_back(move);
        stops.reserve(moves.size() + 1);
        stops.push_back({.ply = {{nullptr, line.opening()}}, .step = walker.position().steps(), .number = number});
        moment = query::Moment{nullptr, number};
    }

    bool has_board() const { return !stops.empty(); }
    record::Notes notes() const { return has_board() ? stops.back().ply.notes : record::Notes{}; }

    Game game;
    record::Walker walker;
    std::vector<record::Move> moves;
    std::vector<Stop> stops;
    query::Moment moment;
    std::unique_ptr<Position> view;
};

Cursor::Cursor(const Game& game) : state_{std::make_unique<State>(game)} {
    const record::Game& record = Access::record_of(state_->game);
    if (!record.has_board) return;
    state_->walker.start(record);
    state_->begin(record.main_line(), 0);
}

Cursor::Cursor(std::unique_ptr<State> state) : state_{std::move(state)} {}
Cursor::Cursor(Cursor&& other) noexcept = default;
Cursor& Cursor::operator=(Cursor&& other) noexcept = default;
Cursor::~Cursor() = default;

std::size_t Cursor::size() const {
    return state_->moves.size();
}

std::size_t Cursor::played() const {
    return state_->has_board() ? state_->stops.size() - 1 : 0;
}

bool Cursor::next() {
    if (played() == size()) return false;
    go_to(played() + 1);
    return true;
}

void Cursor::go_to(std::size_t moves) {
    if (moves > size()) throw Error{"the line has only " + std::to_string(size()) + " moves"};
    if (moves == played()) return;
    auto& stops = state_->stops;
    record::Walker& walker = state_->walker;
    if (moves < played()) {
        stops.resize(moves + 1);
        walker.rewind(stops.back().step, moves == 0 ? record::Notes{} : stops.back().ply.notes);
    }
    while (played() < moves) {
        const record::Ply ply = walker.play(state_->moves[played()]);
        stops.push_back({ply, walker.position().steps(), stops.back().number + (ply.counts() ? 1 : 0)});
    }
    state_->moment = query::Moment{moves == 0 ? nullptr : &stops.back().ply, stops.back().number};
}

Value Cursor::field(std::string_view name) const {
    const query::Field field{name, query::Field::Use::move_column};
    if (!field.is_of_move()) return state_->game.field(name);
    if (!state_->has_board()) return {};
    return field.value({.game = Access::record_of(state_->game), .walker = &state_->walker, .moment = &state_->moment});
}

Position Cursor::position() const {
    return look();
}

const Position& Cursor::look() const {
    if (!state_->has_board()) throw Error{"the game has no position, as its rules or its FEN cannot be used"};
    if (!state_->view)
        state_->view = Access::view_of(state_->walker.position(), Access::provenance_of(state_->game).catalog);
    return *state_->view;
}

std::vector<int> Cursor::nags() const {
    std::vector<int> nags;
    for (const record::Node& glyph : state_->notes().glyphs()) nags.push_back(static_cast<int>(glyph.value));
    return nags;
}

std::vector<std::string> Cursor::comments() const {
    return Access::record_of(state_->game).comments(state_->notes());
}

std::size_t Cursor::variations() const {
    std::size_t count = 0;
    for (auto opens = state_->notes().variations(); played() > 0 && !opens.empty(); ++opens) ++count;
    return count;
}

Cursor Cursor::variation(std::size_t index) const {
    if (index >= variations()) throw Error{"the move has only " + std::to_string(variations()) + " variations"};
    auto opens = state_->notes().variations();
    for (; index > 0; --index) ++opens;
    const record::Line line = record::Line::opened_by(*opens);
    auto state = std::make_unique<State>(state_->game);
    state->walker.start_variation(state_->walker, line);
    state->begin(line, state_->stops[played() - 1].number);
    return Cursor{std::move(state)};
}

}  // namespace movetext
