#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "query/fields/phase.hpp"
#include "record/commands.hpp"
#include "record/walker.hpp"

namespace movetext::query {

/// The point of a game at which a walker stands: a position, and the move that made it.
struct Moment {
    explicit Moment(const record::Ply* made_by = nullptr, int plies = 0, PhaseTracker* tracker = nullptr)
        : ply{made_by}, number{plies}, phases{tracker} {}

    const record::Ply* ply;  ///< null at the start and after a set-up
    int number;              ///< of half-moves in the record so far
    PhaseTracker* phases;    ///< of this line, if the walk keeps one

    // Several fields share these, so the first to ask keeps them here.
    mutable std::optional<games::MoveDetails> details;
    mutable std::optional<record::Commentary> commentary;
};

/// Moves of one game, in the order of its nodes. Null stands for the start.
using Places = std::vector<const record::Node*>;

/// The move that was played next in the same line and from the position that this one made; null if there is none.
inline const record::Node* next_move(const record::Game& game, const record::Ply& ply) {
    const record::Node* next = ply.notes.nodes.data() + ply.notes.nodes.size();
    const bool follows = next != game.nodes.data() + game.nodes.size() && next->kind == record::Node::Kind::move;
    return follows && next->played && ply.notes.set_ups().empty() ? next : nullptr;
}

/// Visits the start and every later position of a game that has a board. `visit(moment, state)` may change the state,
/// and says whether to go on. A variation gets a copy of the state from before the move that it replaces.
template <class State, class Visitor>
class MomentWalk {
public:
    MomentWalk(record::Walker& walker, bool variations, Visitor visit)
        : walker_{walker}, variations_{variations}, visit_{std::move(visit)} {}

    void through(const record::Game& game) {
        walker_.start(game);
        LineVisitor line{*this};
        if (visit_(Moment{}, line.state)) walker_.walk_on(line);
    }

private:
    struct LineVisitor {
        MomentWalk& walk;
        State state{};
        int number = 0;
        PhaseTracker phases{};

        bool operator()(const record::Ply& ply) {
            const bool branches = walk.variations_ && !ply.notes.variations().empty();
            if (!branches) return on_move(ply) && on_set_up();
            const LineVisitor before = *this;
            bool goes_on = on_move(ply);
            for (const record::Node& open : ply.notes.variations())
                goes_on = goes_on && walk.walker_.walk_variation(open, LineVisitor{before});
            return goes_on && on_set_up();
        }
        bool on_move(const record::Ply& ply) {
            return !ply.counts() || walk.visit_(Moment{&ply, ++number, &phases}, state);
        }
        bool on_set_up() { return !walk.walker_.settle() || walk.visit_(Moment{nullptr, number, &phases}, state); }
    };

    record::Walker& walker_;
    bool variations_;
    Visitor visit_;
};

/// Calls `visit(moment)` after each of the chosen moves, or without any choice after each half-move of the main line.
template <class Visitor>
void visit_moves(const record::Game& game, record::Walker& walker, const Places* chosen, Visitor visit) {
    if (!game.has_board) return;
    const auto look = [&](const Moment& moment, int& /*state*/) {
        if (moment.ply != nullptr && (chosen == nullptr || std::ranges::binary_search(*chosen, moment.ply->node)))
            visit(moment);
        return true;
    };
    MomentWalk<int, decltype(look)>{walker, chosen != nullptr, look}.through(game);
}

}  // namespace movetext::query
