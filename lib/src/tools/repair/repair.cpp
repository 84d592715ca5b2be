#include "tools/repair/repair.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <deque>

#include "io/encoding/encoding.hpp"
#include "io/error.hpp"
#include "io/file/names.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/repair/mender.hpp"
#include "tools/repair/targets.hpp"

namespace movetext::tools {
namespace {

void check_repair_usage(const Context& context, const RepairOptions& options) {
    if (!options.in_place) return;
    const auto& paths = context.settings.paths;
    if (options.diff) throw UsageError{"--in-place cannot be used with --diff"};
    if (!context.output_path.empty()) throw UsageError{"--in-place cannot be used with -o"};
    if (context.settings.shard.count > 1) throw UsageError{"--in-place cannot be used with --shard"};
    if (paths.empty() || std::count(paths.begin(), paths.end(), "-") > 0) {
        throw UsageError{"--in-place needs files; it cannot change standard input"};
    }
}

bool fits_encoding(std::string_view text, const std::string& encoding) {
    try {
        io::encode(text, encoding);
        return true;
    } catch (const io::Error&) {
        return false;
    }
}

void add_doubts(const std::vector<std::string>& doubts, record::Game& game) {
    for (record::Finding& finding : game.findings) {
        if (finding.severity() != record::Severity::error) continue;
        for (const std::string& doubt : doubts) finding.hints.push_back(text::printable(doubt));
        return;
    }
}

/// How much of a batch's text goes into the output.
enum class Keeping : std::uint8_t {
    all,
    all_carried,  ///< but for games past a limit, whose text may be only a beginning
    games,        ///< as the text round them holds other shards' games
};

/// Mends the games of one batch, and leaves them there as they now read.
class MendedBatch {
public:
    MendedBatch(pipeline::Batch& batch, repair::Mender& mender, Keeping keeping) {
        const bool whole = keeping != Keeping::games;
        if (batch.decoded) {
            text = batch.text;
            return;
        }
        std::size_t done = 0;
        for (record::Game& game : batch.games) {
            const auto begin = static_cast<std::size_t>(game.source.data() - batch.text.data());
            if (whole) text += text::Span{done, begin}.in(batch.text);
            done = begin + game.source.size();
            if (game.oversized && keeping != Keeping::all) continue;
            text += mend(game, mender, batch.origin);
            if (!whole) text += "\n\n";
        }
        if (whole) text += batch.text.substr(done);
    }

    std::string text;
    std::string report;
    std::deque<std::string> sources;  ///< of the mended games

private:
    std::string_view mend(record::Game& game, repair::Mender& mender, const pipeline::Origin& origin) {
        repair::Outcome outcome = mender.mend(game);
        const auto fits = [&](const repair::Change& change) { return fits_encoding(change.words, origin.encoding); };
        if (!std::all_of(outcome.changes.begin(), outcome.changes.end(), fits)) {
            outcome = {.doubts = {"not mended: the right move cannot be written in " + origin.encoding}};
        }
        if (outcome.changes.empty()) {
            add_doubts(outcome.doubts, game);
            return game.source;
        }
        for (const repair::Change& change : outcome.changes) {
            report +=
                text::printable(fmt::format("{}:{}: mended: {}", origin.name, game.line + change.line, change.words));
            report += '\n';
        }
        const std::string& source = sources.emplace_back(std::move(outcome.text));
        record::Game mended = mender.read(source);
        mended.number = game.number;
        mended.line = game.line;
        text::PlaceFinder places{source, {.line = game.line}};
        for (record::Finding& finding : mended.findings) {
            const text::Place place = places.at(finding.span.begin);
            finding.line = place.line;
            finding.column = place.column;
        }
        game = std::move(mended);
        return source;
    }
};

}  // namespace

int repair_games(Context& context, const RepairOptions& options) {
    check_repair_usage(context, options);
    context.reading.suggest = false;
    context.reporting.style.format = render::FindingFormat::human;
    context.settings.stop_early = false;
    context.settings.chunk_bytes = std::min(context.settings.chunk_bytes, small_chunk_bytes);

    io::Output output{context.output_path};
    const auto target = options.in_place ? in_place_target(context)
                        : options.diff   ? patch_target(output)
                                         : text_target(context, output);
    const Keeping keeping = options.diff || options.in_place    ? Keeping::all
                            : context.settings.shard.count == 1 ? Keeping::all_carried
                                                                : Keeping::games;
    std::uint64_t mended_games = 0;
    const pipeline::Tally tally = context.run(output, [&](pipeline::Batch& batch) -> pipeline::Commit {
        repair::Mender mender{context.catalog, context.reading, batch.origin.named_pdn(), options.budget};
        return [&, mended = std::make_shared<MendedBatch>(batch, mender, keeping)] {
            if (batch.decoded && batch.first) {
                context.say(batch.origin.name +
                            ": JSON is checked but not mended; pgn-convert --to pgn gives its text");
            }
            std::fputs(mended->report.c_str(), stderr);
            mended_games += mended->sources.size();
            target->take(batch, mended->text);
        };
    });
    if (keeping != Keeping::all) report_uncarried(context, tally);
    std::fputs(fmt::format("{} mended\n", text::counted(mended_games, "game")).c_str(), stderr);
    const int status = context.finish(output, tally);
    return target->failed() ? 2 : status;
}

}  // namespace movetext::tools
