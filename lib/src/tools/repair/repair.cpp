#include "tools/repair/repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <deque>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/repair/mender.hpp"

namespace movetext::tools {
namespace {

void add_doubts(const std::vector<std::string>& doubts, record::Game& game) {
    for (record::Finding& finding : game.findings) {
        if (finding.severity() != record::Severity::error) continue;
        for (const std::string& doubt : doubts) finding.hints.push_back(text::printable(doubt));
        return;
    }
}

/// Mends the games of one batch, and leaves them there as they now read.
class MendedBatch {
public:
    MendedBatch(pipeline::Batch& batch, const Context& context, std::uint64_t budget) : revision{batch} {
        reader::GameReader reader{context.catalog, context.reading};
        reader.set_pdn_name(batch.origin.named_pdn());
        for (std::size_t index = 0; index < batch.games.size(); ++index)
            mend(index, batch.games[index], reader, budget);
    }

    Revision revision;
    std::string report;
    std::deque<std::string> sources;  ///< of the mended games

private:
    void mend(std::size_t index, record::Game& game, reader::GameReader& reader, std::uint64_t budget) {
        const pipeline::Origin& origin = revision.batch().origin;
        repair::Outcome outcome = repair::mend(game, reader, budget);
        if (!outcome.changes.empty() && !revision.revise(index, outcome.text))
            outcome = {.doubts = {"not mended: the right move cannot be written in " + revision.encoding_of(index)}};
        if (outcome.changes.empty()) return add_doubts(outcome.doubts, game);
        for (const repair::Change& change : outcome.changes) {
            report += text::printable(fmt::format("{}:{}: mended: {}", origin.name,
                                                  game.line + (game.decoded ? 0 : change.line), change.words));
            report += '\n';
        }
        record::Game mended;
        reader.read(sources.emplace_back(std::move(outcome.text)), mended);
        supersede(game, std::move(mended));
    }
};

}  // namespace

int repair_games(Context& context, const RepairOptions& options) {
    context.reading.suggest = false;
    context.reporting.style.format = render::FindingFormat::human;
    context.settings.chunk_bytes = std::min(context.settings.chunk_bytes, small_chunk_bytes);

    const auto rewriter = Rewriter::make(context, options.rewrite);
    std::uint64_t mended_games = 0;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&, mended = std::make_shared<MendedBatch>(batch, context, options.budget)] {
            if (!context.quiet) std::fputs(mended->report.c_str(), stderr);
            mended_games += mended->sources.size();
            rewriter->take(mended->revision);
        };
    });
    if (!context.quiet) std::fputs(fmt::format("{} mended\n", text::counted(mended_games, "game")).c_str(), stderr);
    return rewriter->finish(tally);
}

}  // namespace movetext::tools
