#include "tools/stats/preparation/player_tree.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace movetext::stats {
namespace {

std::vector<const Json*> common_moves(const Json& moves, std::uint64_t least_games) {
    std::vector<const Json*> common;
    for (const Json& move : moves) {
        if (move["played"] >= least_games) common.push_back(&move);
    }
    return common;
}

void add_rows(const Json& moves, std::uint64_t least_games, std::size_t indent, Json& rows) {
    constexpr int most_plies = 7;
    for (const Json* node : common_moves(moves, least_games)) {
        const std::uint64_t games = (*node)["games"];
        std::string line;
        for (int plies = 1;; ++plies) {
            append_move(line, node->value("ply", 1) - 1, node->value("san", ""));
            const std::vector<const Json*> next = common_moves((*node)["moves"], least_games);
            if (plies == most_plies || next.size() != 1 || 3 * next[0]->value("games", std::uint64_t{0}) < 2 * games)
                break;
            node = next[0];
        }
        Json& row = rows.emplace_back();
        for (const auto& item : node->items()) {
            if (item.key() != "moves") row[item.key()] = item.value();
        }
        row["stretch"] = std::string(indent, ' ') + line + (node->contains("transposes") ? " (as above)" : "");
        // The rest of a single game shows no habit.
        const bool ends = row["games"] == 1 || common_moves((*node)["moves"], least_games).empty();
        row["is_leaf"] = ends && !node->contains("transposes");
        if (!ends) add_rows((*node)["moves"], least_games, indent + 2, rows);
    }
}

}  // namespace

PlayerTree::PlayerTree(const games::Variant& variant, games::Side side, std::string_view notation)
    : side_{side}, graph_{variant, notation} {
    graph_.add_start(variant.start()->key(), "");
}

void PlayerTree::add(const GameFacts& game, const OpeningLine& line) {
    if (graph_.find(line.start_key) != Id{0}) return;
    for (const Step& step : line.steps) graph_.expect(step.key);
    std::vector<Id> path;
    path.reserve(line.steps.size() + 1);
    path.push_back(0);
    for (const Step& step : line.steps) {
        const auto known = graph_.find(step.key);
        if (known && std::ranges::count(path, *known) > 0) break;  // it repeats a position
        path.push_back(graph_.add_move(path.back(), step));
    }
    forms_.resize(graph_.size());
    const Form form{game, side_};
    for (const Id id : path) forms_[id] += form;
}

Json PlayerTree::lines(std::uint64_t least_games) const {
    std::vector<bool> shown(graph_.size());
    return replies(0, *graph_.position(0), least_games, shown);
}

Json PlayerTree::replies(Id from, games::Position& board, std::uint64_t least_games, std::vector<bool>& shown) const {
    std::vector<PositionGraph::Edge> edges = graph_.moves(from);
    std::erase_if(edges, [&](const auto& edge) { return edge.count < least_games; });
    std::ranges::stable_sort(edges, std::greater{}, &PositionGraph::Edge::count);
    Json moves = Json::array();
    for (const auto& [step, to, count] : edges) {
        const int ply = board.half_move() + 1;
        board.make(step.code, step.signs);
        Json node{{"san", board.spell_last(graph_.notation())}, {"ply", ply}, {"fen", board.fen()}, {"played", count}};
        forms_[to].write(node);
        const bool transposes = shown[to];
        shown[to] = true;
        if (transposes) node["transposes"] = true;
        node["moves"] = transposes ? Json::array() : replies(to, board, least_games, shown);
        board.undo();
        moves.push_back(std::move(node));
    }
    return moves;
}

Json PlayerTree::weak() const {
    constexpr std::size_t most_positions = 6;
    std::vector<std::pair<double, Id>> ranked;
    for (Id id = 1; id < forms_.size(); ++id) {
        if (const auto deviations = forms_[id].clear_shortfall()) ranked.emplace_back(-*deviations, id);
    }
    std::ranges::sort(ranked);
    std::vector<Id> chosen;
    Json positions = Json::array();
    for (const auto& entry : ranked) {
        const Id id = entry.second;
        const auto is_on_line = [&](Id other) { return graph_.leads_to(other, id) || graph_.leads_to(id, other); };
        if (chosen.size() == most_positions || std::ranges::any_of(chosen, is_on_line)) continue;
        chosen.push_back(id);
        forms_[id].write(positions.emplace_back(Json{{"line", graph_.line(id)}, {"fen", graph_.position(id)->fen()}}));
    }
    return positions;
}

Figure PlayerTree::figure(const Json& entry) const {
    const auto board = graph_.variant().start();
    const bool known = board->set_up(entry.value("fen", ""), games::Rigour::lenient).has_value();
    const Id id = known ? graph_.find(board->key()).value_or(0) : 0;
    Figure figure = graph_.figure(id, side_);
    figure.title = graph_.line(id);
    return figure;
}

Json tree_rows(const Json& moves, std::uint64_t least_games) {
    Json rows = Json::array();
    add_rows(moves, least_games, 0, rows);
    return rows;
}

}  // namespace movetext::stats
