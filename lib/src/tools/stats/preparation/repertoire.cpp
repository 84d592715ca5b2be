#include "tools/stats/preparation/repertoire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "query/search/pattern.hpp"
#include "text/unicode.hpp"
#include "tools/side_reading.hpp"

namespace movetext::stats {
namespace {

games::CellSet unmoved_pawns_in(const games::Position& position) {
    constexpr games::CellSet second_rank{0xFF00};
    constexpr games::CellSet seventh_rank{0xFF'0000'0000'0000};
    if (!position.variant().orthodox) return {};
    return (position.cells_of('P') & second_rank) | (position.cells_of('p') & seventh_rank);
}

}  // namespace

bool Repertoire::may_be_reached_from(const games::Position& position) const {
    if (position.variant().men_only_leave && query::count_men(position) < fewest_men) return false;
    const games::CellSet unmoved = unmoved_pawns_in(position);
    return std::ranges::any_of(unmoved_pawns, [&](games::CellSet needed) { return !(needed - unmoved).any(); });
}

void Repertoire::add(const record::Game& game, record::Walker& walker) {
    walker.walk_tree(game, [&](const record::Ply& ply) {
        if ((ply.signs() & games::sign::uncounted) != 0) return true;
        games::Position& position = walker.position();
        position.branch();
        const auto known = graph.find(position.key());
        const PositionGraph::Id from = known ? *known : graph.add_start(position.key(), position.fen());
        position.rejoin();
        graph.add_move(from, Step::of(ply, walker));
        if (may_be_reached_from(position)) return true;
        const games::CellSet unmoved = unmoved_pawns_in(position);
        std::erase_if(unmoved_pawns, [&](games::CellSet other) { return !(unmoved - other).any(); });
        unmoved_pawns.push_back(unmoved);
        fewest_men = std::min(fewest_men, query::count_men(position));
        return true;
    });
}

Repertoire Repertoire::read(tools::Context& context, const std::vector<std::string>& paths, std::string_view notation) {
    if (std::ranges::count(paths, "-") > 0) throw tools::UsageError{"--repertoire needs files, not standard input"};
    std::optional<Repertoire> repertoire;
    record::Walker walker;
    const auto take = [&](const record::Game& game, std::string_view file) {
        const auto refuse = [&](std::uint64_t line, std::string_view why) {
            throw tools::UsageError{text::printable(fmt::format("--repertoire: {}:{}: {}", file, line, why))};
        };
        for (const record::Finding& finding : game.findings) {
            if (finding.severity() == record::Severity::error) refuse(finding.line, finding.message);
        }
        if (!game.has_board || game.plies == 0) return;
        if (!repertoire) repertoire = Repertoire{{*game.variant, notation}, INT_MAX};
        if (const games::Variant& first = repertoire->graph.variant(); &first != game.variant) {
            refuse(game.line, fmt::format("this game is of {}, and earlier ones are of {}; --variant names the rules",
                                          game.variant->name, first.name));
        }
        repertoire->add(game, walker);
    };
    tools::SideReading{context, "--repertoire", paths}.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&] {
            for (const record::Game& game : batch.games) take(game, batch.origin.name);
        };
    });
    if (!repertoire) throw tools::UsageError{"--repertoire: it holds no game with moves"};
    return std::move(*repertoire);
}

}  // namespace movetext::stats
