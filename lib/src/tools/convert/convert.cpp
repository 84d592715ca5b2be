#include "tools/convert/convert.hpp"

#include <algorithm>
#include <utility>

#include "record/strip.hpp"
#include "tools/variants.hpp"

namespace movetext::tools {
namespace {

record::Strip strip_of(const std::vector<std::string>& names) {
    const auto has = [&](std::string_view name) { return std::find(names.begin(), names.end(), name) != names.end(); };
    return {.comments = has("comments"), .variations = has("variations"), .nags = has("nags")};
}

}  // namespace

int convert(Context& context, const ConvertOptions& options, const GameEdit& edit) {
    if (!options.notation.empty()) check_notation(context.catalog, options.notation);
    context.reading.notation = options.notation;
    context.reading.fens = options.fens;
    context.settings.chunk_bytes = std::min(context.settings.chunk_bytes, small_chunk_bytes);
    const Format format = options.to.value_or(format_of_path(context.output_path).value_or(Format::json));
    options.csv.check(format);
    const Layout layout = layout_of(format, options.csv, context.reading);
    const record::Strip strip = strip_of(options.strip);

    io::Output output{context.output_path};
    output.write(layout.head);
    bool first = true;
    const auto write_game = [&](record::Game& game, const pipeline::Origin& origin, std::string& out) {
        if (game.oversized || (!game.valid && options.skip_invalid)) return;
        if (edit) edit(game, origin);
        if (strip.any()) record::strip(game.main_line, strip);
        out += layout.separator;
        layout.write(game, origin, out);
    };
    const auto write_text = [&](std::string_view text) {
        if (!text.empty()) output.write(text.substr(std::exchange(first, false) ? layout.separator.size() : 0));
    };
    const pipeline::Tally tally = context.run(output, writing_job(write_game, write_text));
    output.write(layout.foot());
    report_uncarried(context, tally);
    return context.finish(output, tally);
}

}  // namespace movetext::tools
