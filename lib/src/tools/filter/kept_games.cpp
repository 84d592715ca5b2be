#include "tools/filter/kept_games.hpp"

#include <algorithm>

#include "io/scratch/packing.hpp"
#include "tools/filter/marks.hpp"

namespace movetext::tools {

KeptGames::KeptGames(Context& context, const FilterOptions& options)
    : context_{context}, rewriter_{Rewriter::make(context, options.rewrite)} {
    if (options.count || options.to != nullptr || !options.split_by.empty() ||
        options.writing.rows == formats::Rows::moves)
        throw UsageError{"--in-place and --diff cannot be used with --count, --to, --rows or --split-by"};
    for (const io::Input& input : context.outputs.inputs().inputs) {
        if (input.path == "-" || (!input.size && input.error.empty()))
            throw UsageError{"--in-place and --diff read each input twice, so they need regular files"};
    }
    std::string buffer;
    mark_ = record::tidy_comment(options.mark, buffer);
}

void KeptGames::write_label(const record::Game& game, const pipeline::Batch& batch) {
    io::pack(game.number, batch.written);
    batch.written += batch.origin.name;
}

void KeptGames::add(std::string_view label) {
    const auto number = io::unpack<std::uint64_t>(label);
    std::vector<bool>& games = kept_[std::string{label}];
    if (games.size() <= number) games.resize(number + 1);
    games[number] = true;
}

void KeptGames::rewrite(query::Search& search, pipeline::Tally& tally) {
    const auto job = [&](pipeline::Batch& batch) -> pipeline::Commit {
        auto revision = std::make_shared<Revision>(batch);
        const auto file = kept_.find(batch.origin.name);
        for (std::size_t index = 0; index < batch.games.size(); ++index) {
            const record::Game& game = batch.games[index];
            if (game.oversized) continue;  // it could not be judged
            query::Places places;
            if (file == kept_.end() || game.number >= file->second.size() || !file->second[game.number]) {
                revision->drop(index);
            } else if (!mark_.empty() && search.matches({game, batch.origin.name, &batch.walker}, &places)) {
                revision->insist_on(index, std::string{with_marked_text(game, places, mark_).source});
            }
        }
        return [this, revision] { rewriter_->take(*revision); };
    };
    pipeline::Settings settings = context_.settings;
    settings.selection = {};
    reader::ReadOptions reading = context_.reading;
    reading.wanted = [this](const record::Game& /*game*/) { return !mark_.empty(); };
    pipeline::Reporting silent{.target = pipeline::Reporting::Target::nowhere, .program = context_.reporting.program};
    if (tally.failed_files > 0) silent.on_failure = [](const std::string& /*told already*/) {};
    const pipeline::Tally again =
        pipeline::run(context_.outputs.inputs(), context_.catalog, reading, settings, silent, context_.output(), job);
    tally.failed_files = std::max(tally.failed_files, again.failed_files);
    rewriter_->check_names(search.tag_watch());
}

}  // namespace movetext::tools
