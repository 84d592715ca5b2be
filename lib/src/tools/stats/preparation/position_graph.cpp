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

OpeningLine OpeningLine::under(const games::Variant& own, const games::Variant& other) const {
    const auto position = own.start();
    if (position->key() != start_key) return *this;
    const auto board = other.start();
    OpeningLine line{start_fen, board->key(), {}};
    for (const Step& step : steps) {
        position->make(step.code, step.signs);
        const games::Played played = board->play(position->last_move());
        if (!played.legal()) break;
        line.steps.push_back({played.code, played.made, board->key()});
    }
    return line;
}

PositionGraph::PositionGraph(const games::Variant& variant, std::string_view notation)
    : variant_{&variant}, notation_{variant.notation(notation).value_or(games::Notation::standard)} {}

std::vector<PositionGraph::Edge> PositionGraph::moves(Id from) const {
    std::vector<Edge> edges;
    for (Id move = nodes_[from].last_move; move != none; move = links_[move].earlier_move)
        edges.push_back(links_[move]);
    std::ranges::reverse(edges);
    return edges;
}

bool PositionGraph::leads_to(Id earlier, Id later) const {
    while (later != earlier && nodes_[later].first_way_in != none) later = links_[nodes_[later].first_way_in].from;
    return later == earlier;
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
    const auto new_move = static_cast<Id>(links_.size());
    const bool is_new = id == nodes_.size();
    if (is_new) nodes_.push_back({.first_way_in = new_move});
    Id move = is_new ? none : nodes_[id].first_way_in;
    if (!is_new && (move == none || links_[move].from != from)) {
        move = nodes_[from].last_move;
        while (move != none && links_[move].to != id) move = links_[move].earlier_move;
    }
    if (move == none) {
        links_.push_back({{step, id}, from, nodes_[from].last_move});
        move = nodes_[from].last_move = new_move;
    }
    ++links_[move].count;
    return id;
}

std::unique_ptr<games::Position> PositionGraph::replay(Id id, std::string* line) const {
    std::vector<Step> steps;
    for (Id move = 0; (move = nodes_[id].first_way_in) != none; id = links_[move].from)
        steps.push_back(links_[move].step);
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

std::string PositionGraph::spell(Id from, const Step& step) const {
    const auto board = position(from);
    board->make(step.code, step.signs);
    return board->last_move(notation_);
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
