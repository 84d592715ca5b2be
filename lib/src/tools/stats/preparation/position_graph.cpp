#include "tools/stats/preparation/position_graph.hpp"

#include <algorithm>
#include <stdexcept>

#include "games/notation/wording.hpp"

namespace movetext::stats {

OpeningLine OpeningLine::of(const record::Game& game, record::Walker& walker, std::size_t depth) {
    const games::Position& start = walker.start(game);
    OpeningLine line{start.steps() > 0 ? start.fen() : std::string{game.start_fen}, start.key(), {}};
    line.steps.reserve(std::min(depth, game.plies));
    walker.walk_on([&](const record::Ply& ply) {
        if (ply.counts()) line.steps.push_back(Step::of(ply, walker));
        return line.steps.size() < depth && ply.notes.set_ups().empty();
    });
    return line;
}

PositionGraph::PositionGraph(const games::Variant& variant, std::string_view notation)
    : variant_{&variant}, notation_{variant.notation(notation).value_or(games::Notation::standard)} {}

bool PositionGraph::leads_to(Id earlier, Id later) const {
    std::optional<Id> id = later;
    while (id && *id != earlier) id = nodes_[*id].parent;
    return id.has_value();
}

PositionGraph::Id PositionGraph::add_start(std::uint64_t key, const std::string& fen) {
    const Id id = ids_.add(key);
    if (id == nodes_.size()) {
        nodes_.emplace_back();
        start_fens_[id] = fen;
    }
    return id;
}

PositionGraph::Id PositionGraph::add_move(Id from, const Step& step) {
    const Id id = ids_.add(step.key);
    if (id == nodes_.size()) nodes_.push_back({from, step, nodes_[from].moves.size()});
    std::vector<Edge>& edges = nodes_[from].moves;
    const auto known = nodes_[id].parent == from ? edges.begin() + static_cast<std::ptrdiff_t>(nodes_[id].place)
                                                 : std::ranges::find(edges, id, &Edge::to);
    ++(known != edges.end() ? *known : edges.emplace_back(Edge{step, id})).count;
    return id;
}

std::unique_ptr<games::Position> PositionGraph::replay(Id id, std::string* line) const {
    std::vector<Step> steps;
    for (; nodes_[id].parent; id = nodes_[id].parent.value_or(0)) steps.push_back(nodes_[id].step);
    auto board = variant_->start();
    if (const std::string& fen = start_fens_.at(id); !fen.empty() && !board->set_up(fen, games::Rigour::lenient))
        throw std::logic_error{"a position that was read cannot be set up again"};
    std::ranges::reverse(steps);
    for (const Step& step : steps) {
        const int half_move = board->half_move();
        board->make(step.code, step.signs);
        if (line != nullptr) append_move(*line, half_move, board->spell_last(notation_));
    }
    return board;
}

std::unique_ptr<games::Position> PositionGraph::position(Id id) const {
    return replay(id, nullptr);
}

std::string PositionGraph::line(Id id) const {
    std::string moves;
    replay(id, &moves);
    return moves;
}

std::string PositionGraph::spell(games::Position& from, const Step& step) const {
    from.make(step.code, step.signs);
    std::string word = from.last_move(notation_);
    from.undo();
    return word;
}

std::string PositionGraph::numbered(Id from, const Step& step) const {
    return games::move_number(position(from)->half_move()) + " " + spell(from, step);
}

Figure PositionGraph::figure(Id id, games::Side viewer, const Step* step) const {
    const auto board = position(id);
    if (step != nullptr) board->make(step->code, step->signs);
    games::Diagram diagram = board->diagram();
    diagram.label_for(notation_);
    // The board of Othello is the same for both sides.
    return {.diagram = std::move(diagram),
            .style = {.flip = viewer == games::Side::black && variant_->family != "othello"}};
}

void append_move(std::string& line, int half_move, std::string_view move) {
    const bool numbered = line.empty() || half_move % 2 == 0;
    line.append(line.empty() ? "" : " ").append(numbered ? games::move_number(half_move) + " " : "").append(move);
}

}  // namespace movetext::stats
