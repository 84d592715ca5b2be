#include "tools/stats/preparation/repertoire.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/search/pattern.hpp"
#include "tools/side_reading.hpp"

namespace movetext::stats {

void Repertoire::add(const record::Game& game, record::Walker& walker) {
    walker.walk_tree(game, [&](const record::Ply& ply) {
        if (!ply.counts()) return true;
        games::Position& position = walker.position();
        position.branch();
        const auto known = graph.find(position.key());
        const PositionGraph::Id from = known ? *known : graph.add_start(position.key(), position.fen());
        position.rejoin();
        graph.add_move(from, Step::of(ply, walker));
        horizon.add(position);
        return true;
    });
}

Repertoire Repertoire::read(tools::Context& context, const std::vector<std::string>& paths, std::string_view notation) {
    if (std::ranges::count(paths, "-") > 0) throw tools::UsageError{"--repertoire needs files, not standard input"};
    std::optional<Repertoire> repertoire;
    record::Walker walker;
    const auto take = [&](const record::Game& game, std::string_view file) {
        const auto refuse = [&](std::uint64_t line, std::string_view why) {
            throw tools::UsageError{"--repertoire: {}:{}: {}", file, line, why};
        };
        if (const record::Finding* error = game.first_error()) refuse(error->line, error->message);
        if (!game.has_board || game.plies == 0) return;
        if (!repertoire) repertoire = Repertoire{{*game.variant, notation}};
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
