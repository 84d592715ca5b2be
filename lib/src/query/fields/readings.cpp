#include "query/fields/readings.hpp"

#include <algorithm>
#include <cmath>

#include "query/fields/moment.hpp"
#include "record/foreign_commands.hpp"
#include "record/time_control.hpp"

namespace movetext::query {
namespace {

using record::Node;

record::Commentary commentary_in(const record::Game& game, record::Notes notes, games::Side mover) {
    if (notes.comments().empty()) return {};
    if (notes.nodes.size() == 1) {  // a server writes one clock a move
        std::string buffer;
        if (const auto clock = record::lone_clock(game.text(notes.nodes[0], buffer))) return {.clock = clock};
    }
    return record::commentary_of(game, game.comments(notes), mover);
}

/// The move that made the position in which this one was played. Nothing at the start and after a set-up.
std::optional<record::Move> move_before(const record::Game& game, const Node* move) {
    int depth = 0;          // within variations that are only passed
    bool replaced = false;  // the next move that is met is the one that our variation replaces
    for (const Node* node = move; node != game.nodes.data();) {
        --node;
        if (node->kind == Node::Kind::close) {
            ++depth;
        } else if (node->kind == Node::Kind::open) {
            replaced |= depth == 0;
            depth = std::max(depth - 1, 0);
        } else if (depth == 0 && node->kind == Node::Kind::set_up && !replaced) {
            break;
        } else if (depth == 0 && node->kind == Node::Kind::move && !std::exchange(replaced, false)) {
            return *record::Moves{{node, move}};
        }
    }
    return std::nullopt;
}

/// Calls `visit(move, mover)` for the moves before the subject's, the latest first, until it returns false.
template <class Visitor>
void look_back(const Subject& subject, Visitor visit) {
    games::Position& position = subject.walker->position();
    position.branch();
    int taken_back = 1;
    for (auto move = move_before(subject.game, subject.moment->ply->node); move && position.steps() > 0;
         move = move_before(subject.game, move->node)) {
        position.branch();
        ++taken_back;
        if (move->counts() && !visit(*move, position.turn())) break;
    }
    while (taken_back-- > 0) position.rejoin();
}

/// In milliseconds. On lichess, a player may give up the increment and half of the time.
std::int64_t increment_of(const Subject& subject) {
    const record::Game& game = subject.game;
    const auto control = record::TimeControl::parse(game.tag("TimeControl").value_or(""));
    if (!control || control->increment == 0) return 0;
    const record::Ply& ply = *subject.moment->ply;
    const bool moved_first =
        game.start_fen.empty() ? ply.side == game.variant->first_mover : subject.moment->number % 2 == 1;
    record::Moves moves = game.main_line().moves();
    if (!moved_first) ++moves;
    const auto first_clock = moves.empty() ? std::nullopt : commentary_in(game, (*moves).notes, ply.side).clock;
    const bool berserk = first_clock && std::abs(static_cast<double>(*first_clock) / 500 - control->base) <= 1;
    return berserk ? 0 : std::llround(control->increment * 1000);
}

/// No advantage is greater than ten pawns, not even a mate. `last_mover` has given a mate in 0.
double chances_of(games::Side side, const record::Evaluation& evaluation, games::Side last_mover) {
    constexpr int ceiling = 1000;
    const bool white_mates = evaluation.value == 0 ? last_mover == games::Side::white : evaluation.value > 0;
    const int score =
        evaluation.mate ? (white_mates ? ceiling : -ceiling) : std::clamp(evaluation.value, -ceiling, ceiling);
    return win_percent(side == games::Side::white ? score : -score);
}

}  // namespace

double win_percent(int centipawns) {
    return 100 / (1 + std::exp(-0.00368208 * centipawns));
}

const record::Commentary& commentary_at(const Subject& subject) {
    static const record::Commentary none;
    const Moment& moment = *subject.moment;
    if (moment.commentary) return *moment.commentary;
    if (moment.ply == nullptr && moment.number > 0) return none;
    const record::Notes notes = moment.ply != nullptr ? moment.ply->notes : subject.game.main_line().opening();
    if (notes.comments().empty()) return none;
    const games::Side mover = moment.ply != nullptr ? moment.ply->side : games::Side::white;
    return moment.commentary.emplace(commentary_in(subject.game, notes, mover));
}

std::optional<std::int64_t> time_spent(const Subject& subject) {
    const record::Commentary& now = commentary_at(subject);
    if (now.elapsed || !now.clock || subject.moment->ply == nullptr) return now.elapsed;
    std::optional<std::int64_t> before;
    look_back(subject, [&](const record::Move& move, games::Side mover) {
        if (mover != subject.moment->ply->side) return true;
        before = commentary_in(subject.game, move.notes, mover).clock;
        return false;
    });
    if (!before) return std::nullopt;
    const std::int64_t spent = *before + increment_of(subject) - *now.clock;
    return spent >= 0 ? std::optional{spent} : std::nullopt;
}

std::optional<double> chances_lost(const Subject& subject) {
    const std::optional<record::Evaluation> after = commentary_at(subject).evaluation;
    if (!after || subject.moment->ply == nullptr) return std::nullopt;
    const games::Side side = subject.moment->ply->side;
    std::optional<record::Evaluation> before;
    if (subject.moment->number == 1)
        before = commentary_in(subject.game, subject.game.main_line().opening(), games::Side::white).evaluation;
    look_back(subject, [&](const record::Move& move, games::Side mover) {
        before = commentary_in(subject.game, move.notes, mover).evaluation;
        return false;
    });
    if (!before) return std::nullopt;
    return std::max(chances_of(side, *before, ~side) - chances_of(side, *after, side), 0.0);
}

Phase phase_at(const Subject& subject) {
    PhaseTracker from_start;
    PhaseTracker* kept = subject.moment->phases;
    return (kept != nullptr ? *kept : from_start).at(subject.walker->position());
}

}  // namespace movetext::query
