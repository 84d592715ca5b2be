#include "tools/stats/openings/lines.hpp"

#include <algorithm>

namespace movetext::stats {
namespace {

struct SideLineVisitor {
    const query::Subject& subject;
    std::size_t depth;
    std::vector<std::vector<std::string>>& lines;
    std::vector<std::string>& moves;

    bool operator()(const record::Ply& ply) const {
        for (const record::Node& open : ply.notes.variations()) {
            if (!record::Line::opened_by(open).opening().set_ups().empty()) continue;
            std::vector<std::string> branch = moves;
            subject.walker->walk_variation(open, SideLineVisitor{subject, depth, lines, branch});
            lines.push_back(std::move(branch));
        }
        moves.emplace_back(subject.walker->spell(subject.notation));
        return moves.size() < depth && ply.notes.set_ups().empty();
    }
};

}  // namespace

std::vector<std::vector<std::string>> side_lines(const query::Subject& subject, std::size_t depth) {
    std::vector<std::vector<std::string>> lines;
    std::vector<std::string> main_line;
    subject.walker->walk(subject.game, SideLineVisitor{subject, depth, lines, main_line});
    return lines;
}

std::optional<GameFacts::Visit> visit_in_any_line(const query::Subject& subject, const query::Pattern& position) {
    std::optional<GameFacts::Visit> visit;
    record::Walker& walker = *subject.walker;
    const auto look = [&](const query::Moment& moment, bool& stood_there) {
        if (stood_there && moment.ply != nullptr && visit) {
            std::pair move{std::string{walker.spell(subject.notation)},
                           walker.position().last_move(games::Notation::coordinates)};
            if (visit->san.empty()) {
                std::tie(visit->san, visit->uci) = std::move(move);
            } else if (move.first != visit->san && std::ranges::count(visit->alternatives, move) == 0) {
                visit->alternatives.push_back(std::move(move));
            }
        }
        query::Subject here = subject;
        here.moment = &moment;
        stood_there = position.parts.front().condition.evaluate(here) == query::Truth::yes;
        if (stood_there && !visit) {
            visit = {.file = std::string{subject.file},
                     .game = subject.game.number,
                     .turn = walker.position().turn(),
                     .ply = walker.position().steps()};
        }
        return true;
    };
    query::MomentWalk<bool, decltype(look)>{walker, true, look}.through(subject.game);
    return visit;
}

}  // namespace movetext::stats
