#include "tools/filter/match_writer.hpp"

#include <algorithm>

#include "formats/pgn/writer.hpp"
#include "tools/filter/marks.hpp"

namespace movetext::tools {
namespace {

/// JSON stays JSON, if all inputs are named so.
const formats::Format* json_format_of(const std::vector<std::string>& paths) {
    const auto is_json = [](const std::string& path) {
        const formats::Format* format = formats::format_of_path(path);
        return format != nullptr && format->is_json;
    };
    const bool all = !paths.empty() && std::all_of(paths.begin(), paths.end(), is_json);
    return all ? formats::format_of_path(paths.front()) : nullptr;
}

const formats::Format* filter_format(const Context& context, const FilterOptions& options) {
    if (options.to != nullptr) return options.to;
    const formats::Format* named = options.split_by.empty() ? formats::format_of_path(context.output_path) : nullptr;
    if (named == nullptr && options.writing.rows == formats::Rows::moves) return &formats::format_named("csv");
    return named != nullptr ? named : json_format_of(context.settings.paths);
}

}  // namespace

MatchWriter::MatchWriter(Context& context, const FilterOptions& options)
    : chooses_rows_{options.has_rows_at_places()}, format_{filter_format(context, options)} {
    if (options.mark.find_first_of("{}") != std::string::npos) throw UsageError{"--mark: a comment cannot hold braces"};
    if (format_ != nullptr && format_->is_book && !options.split_by.empty())
        throw UsageError{"--split-by cannot write books"};
    std::string buffer;
    mark_ = record::tidy_comment(options.mark, buffer);
    const auto& paths = context.settings.paths;
    const bool piped = paths.empty() || (paths.size() == 1 && paths[0] == "-");
    // Where the source is kept, the writer serves only games that come in another format.
    const std::string_view fallback = piped && options.split_by.empty() ? "jsonl" : "pgn";
    formats::WriteOptions writing = options.writing;
    writing.variations = options.search.matching.variations && format_ != nullptr && format_->is_book;
    writer_ = make_writer(context, format_ != nullptr ? *format_ : formats::format_named(fallback), writing);
}

std::string_view MatchWriter::extension(const pipeline::Batch& batch) const {
    return format_ != nullptr ? format_->extensions.front() : batch.origin.named_pdn() ? ".pdn" : ".pgn";
}

bool MatchWriter::keeps_source(const pipeline::Batch& batch) const {
    return !batch.decoded && (format_ == nullptr || format_->is_text_of_games);
}

void MatchWriter::write(const record::Game& game, const pipeline::Batch& batch, const query::Places& places) const {
    if (chooses_rows_) return writer_->write_moves(game, batch.origin.name, batch.walker, &places, batch.written);
    if (places.empty()) return write(game, batch);
    write(keeps_source(batch) ? with_marked_text(game, places, mark_) : with_marked_nodes(game, places, mark_), batch);
}

void MatchWriter::write(const record::Game& game, const pipeline::Batch& batch) const {
    std::string& out = batch.written;
    if (!keeps_source(batch)) return writer_->write(game, batch.origin.name, batch.walker, out);
    formats::write_source(game, batch.walker, out);
    const std::size_t line_end = game.source.find('\n');
    if (line_end != std::string_view::npos && game.source.substr(0, line_end).ends_with('\r'))
        out.replace(out.size() - 2, 2, "\r\n\r\n");
}

}  // namespace movetext::tools
