#include "tools/convert/convert.hpp"

#include <algorithm>
#include <utility>

#include "record/strip.hpp"

namespace movetext::tools {

int convert(Context& context, const ConvertOptions& options, const GameEdit& edit) {
    const formats::Format& format =
        chosen_format(context, options.to, options.writing.rows == formats::Rows::moves ? "csv" : options.usual_format);
    const auto strips = [&](std::string_view part) { return std::ranges::count(options.strip, part) > 0; };
    const record::Strip strip{strips("comments"), strips("variations"), strips("nags"), strips("clocks"),
                              strips("evals")};
    formats::WriteOptions writing = options.writing;
    writing.omitted = {strips("tags"), strips("results"), strips("numbers"), strips("checks")};
    const auto writer = make_writer(context, format, writing);
    context.settings.chunk_bytes = std::min(context.settings.chunk_bytes, small_chunk_bytes);

    io::Output& output = context.open_output(is_format_settled(context, options.to));
    output.write(writer->head());
    bool first = true;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<pipeline::Commit> steps;
        for (record::Game& game : batch.games) {
            if (game.oversized || (!game.valid && options.skip_invalid)) continue;
            if (auto step = edit.change ? edit.change(game, batch) : nullptr) steps.push_back(std::move(step));
            if (strip.any()) record::strip(game, strip);
            batch.written += writer->separator();
            writer->write(game, batch.origin.name, batch.walker, batch.written);
        }
        if (batch.written.empty()) return {};
        return [&, steps = std::move(steps)] {
            for (const pipeline::Commit& step : steps) step();
            output.write(writer->pass_on(
                std::string_view{batch.written}.substr(std::exchange(first, false) ? writer->separator().size() : 0)));
        };
    });
    output.write(writer->foot());
    if (edit.conclude) edit.conclude();
    for (const std::string& remark : writer->remarks()) context.say(remark);
    report_uncarried(context, tally);
    return context.finish(tally);
}

}  // namespace movetext::tools
