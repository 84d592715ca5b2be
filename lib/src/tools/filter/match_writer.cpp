#include "tools/filter/match_writer.hpp"

#include <algorithm>

#include "formats/pgn/writer.hpp"
#include "io/file/names.hpp"

namespace movetext::tools {
namespace {

/// JSON stays JSON, if all inputs are named so.
std::optional<Format> json_format_of(const std::vector<std::string>& paths) {
    const auto is_json = [](const std::string& path) {
        return format_of_path(path) == Format::json || format_of_path(path) == Format::jsonl;
    };
    const bool all = !paths.empty() && std::all_of(paths.begin(), paths.end(), is_json);
    return all ? format_of_path(paths.front()) : std::nullopt;
}

std::optional<Format> filter_format(const Context& context, const FilterOptions& options) {
    if (options.to) return options.to;
    const auto named = options.split_by.empty() ? format_of_path(context.output_path) : std::nullopt;
    return named ? named : json_format_of(context.settings.paths);
}

void write_as_written(const record::Game& game, std::string& out) {
    formats::write_source(game, out);
    const std::size_t line_end = game.source.find('\n');
    if (line_end != std::string_view::npos && game.source.substr(0, line_end).ends_with('\r'))
        out.replace(out.size() - 2, 2, "\r\n\r\n");
}

}  // namespace

MatchWriter::MatchWriter(Context& context, const FilterOptions& options)
    : catalog_{context.catalog}, reading_{context.reading}, format_{filter_format(context, options)} {
    options.csv.check(format_);
    keeps_source_ = !format_ || format_ == Format::pgn || format_ == Format::pdn;
    const auto& paths = context.settings.paths;
    const bool piped = paths.empty() || (paths.size() == 1 && paths[0] == "-");
    // Where the source is kept, the layout serves only games that come as JSON.
    const Format fallback = piped && options.split_by.empty() ? Format::jsonl : Format::pgn;
    layout_ = layout_of(format_.value_or(fallback), options.csv, reading_);
    reading_.suggest = false;
    context.reading.boards = reading_.boards;
    if (!keeps_source_) context.reading.detail = reader::Detail::summary;  // which gives each game its line
}

std::string MatchWriter::extension(const pipeline::Batch& batch) const {
    for (const auto& [name, format] : format_names) {
        if (format == format_) return "." + std::string{name};
    }
    return batch.origin.named_pdn() ? ".pdn" : ".pgn";
}

void MatchWriter::Pen::write(const record::Game& game, std::string& out) {
    if (writer_.keeps_source_ && !batch_.json) return write_as_written(game, out);
    record::Game full = read_in_full(game);
    writer_.layout_.write(full, batch_.origin, out);
}

record::Game MatchWriter::Pen::read_in_full(const record::Game& game) {
    if (game.variant == nullptr) return game;
    if (!reader_) reader_.emplace(writer_.catalog_, writer_.reading_);
    record::Game full{.number = game.number, .line = game.line};
    reader_->read(game.source, 0, full, game.variant);
    full.source = game.source;
    full.valid = game.valid;
    full.findings = game.findings;
    return full;
}

}  // namespace movetext::tools
