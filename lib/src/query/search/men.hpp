#pragma once

#include <algorithm>

#include "query/search/search.hpp"

namespace movetext::query {

inline int count_men(const games::Position& position) {
    return (position.cells_of(games::Side::white) | position.cells_of(games::Side::black)).count();
}

/// Whether `holds(position)` is true at some step of the main line. It is asked only about positions that have from
/// `fewest` to `most` men on the board, and where men never come back, the walk ends once too few are left.
template <class Test>
bool any_position(const record::Game& game, record::Walker& walker, int fewest, int most, Test holds) {
    const games::Position& position = walker.start(game);
    const auto is_set_up = [](const record::Node& node) { return node.kind == record::Node::Kind::set_up; };
    const bool only_captures =
        game.variant->men_only_leave && std::none_of(game.nodes.begin(), game.nodes.end(), is_set_up);
    int men = count_men(position);
    bool found = false;
    const auto look = [&](bool changed) {
        if (changed) men = count_men(position);
        found = men >= fewest && men <= most && holds(position);
        return !found && !(only_captures && men < fewest);
    };
    if (look(false)) {
        walker.walk_on([&](const record::Ply& ply) {
            return look(!only_captures || (ply.signs() & games::sign::capture) != 0) &&
                   (!walker.settle() || look(true));
        });
    }
    return found;
}

/// The search for a position of which `holds` is true. The prospects all have the same numbers of men.
template <class Test>
LineTest test_of_positions(std::vector<Prospect> prospects, Test holds) {
    const int fewest = prospects.front().fewest_men;
    const int most = prospects.front().most_men;
    Expression condition{.kind = Expression::Kind::comparison,
                         .comparison = [holds](const Subject& subject) { return holds(subject.walker->position()); },
                         .needs = Needs::move};
    return {[=](const record::Game& game, record::Walker& walker) {
                return any_position(game, walker, fewest, most, std::cref(holds));
            },
            Pattern{{{std::move(condition)}}}, std::move(prospects)};
}

}  // namespace movetext::query
