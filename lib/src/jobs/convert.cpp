#include "jobs/convert.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/csv.hpp"
#include "formats/epd.hpp"
#include "formats/json.hpp"
#include "formats/pgn.hpp"
#include "record/strip.hpp"
#include "render/page/page.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::jobs {
namespace {

Layout csv_layout(const CsvOptions& options, replay::ReadOptions& reading) {
    for (const std::string& name : options.columns) {
        if (!syntax::is_tag_name(name))
            throw UsageError{fmt::format("--columns: \"{}\" is neither a tag nor a fact", text::printable(name))};
    }
    const formats::CsvColumns columns{options.columns};
    reading.coordinates = reading.fens = false;
    if (!columns.need_moves()) reading.detail = replay::Detail::summary;
    return {.head = std::string{options.byte_order_mark ? text::byte_order_mark : ""} + columns.head(),
            .write = [columns](record::Game& game, const pipeline::Origin& origin, std::string& out) {
                columns.write(game, origin.name, out);
            }};
}

record::Strip strip_of(const std::vector<std::string>& names) {
    const auto has = [&](std::string_view name) { return std::find(names.begin(), names.end(), name) != names.end(); };
    return {.comments = has("comments"), .variations = has("variations"), .nags = has("nags")};
}

}  // namespace

void CsvOptions::check(std::optional<Format> format) const {
    if (format != Format::csv && (!columns.empty() || byte_order_mark))
        throw UsageError{"--columns and --bom are for --to csv"};
}

Layout layout_of(Format format, const CsvOptions& csv, replay::ReadOptions& reading) {
    using record::Game;
    reading.detail = replay::Detail::moves;
    switch (format) {
        case Format::json:
            return {"[", ",", "\n]\n", [](Game& game, const pipeline::Origin& origin, std::string& out) {
                        out += '\n';
                        formats::write_json(game, origin.name, out);
                    }};
        case Format::jsonl:
            return {.write = [](Game& game, const pipeline::Origin& origin, std::string& out) {
                formats::write_json(game, origin.name, out);
                out += '\n';
            }};
        case Format::epd:
            reading.fens = true;
            return {
                .write = [](Game& game, const pipeline::Origin&, std::string& out) { formats::write_epd(game, out); }};
        case Format::html: {
            reading.coordinates = reading.fens = false;
            reading.boards = true;
            const auto page = std::make_shared<render::Page>();
            return {
                .head = std::string{render::Page::head()},
                .write = [page](Game& game, const pipeline::Origin&, std::string& out) { page->write_game(game, out); },
                .appendix = [page] { return page->foot(); }};
        }
        case Format::pgn:
        case Format::pdn:
            reading.coordinates = reading.fens = false;
            return {.write = [format](Game& game, const pipeline::Origin&, std::string& out) {
                formats::write_pgn(game, format == Format::pdn ? formats::Flavour::pdn : formats::Flavour::pgn, out);
            }};
        case Format::csv: return csv_layout(csv, reading);
    }
    throw std::logic_error{"a format has no layout"};
}

void check_notation(const games::Catalog& catalog, const std::string& wanted) {
    std::vector<std::string> names{"san", "uci"};
    for (const games::Variant* variant : catalog.variants()) {
        for (const auto& [name, notation] : variant->notations) {
            if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
        }
    }
    if (std::find(names.begin(), names.end(), wanted) != names.end()) return;
    throw UsageError{fmt::format("--notation: \"{}\" is none of {}", text::printable(wanted), text::join(names, ", "))};
}

std::optional<Format> format_of_path(std::string_view path) {
    const std::string name = text::lower_case(io::without_compression(path));
    for (const auto& [extension, format] : format_names) {
        if (name.ends_with("." + std::string{extension})) return format;
    }
    if (name.ends_with(".ndjson")) return Format::jsonl;
    return name.ends_with(".htm") ? std::optional{Format::html} : std::nullopt;
}

int convert(Context& context, const ConvertOptions& options, const GameEdit& edit) {
    if (!options.notation.empty()) check_notation(context.catalog, options.notation);
    context.reading.notation = options.notation;
    context.reading.fens = options.fens;
    // Games are held as trees here, which are many times the size of their text.
    context.settings.chunk_bytes = std::min<std::size_t>(context.settings.chunk_bytes, 48 << 10);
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
    output.write(layout.foot);
    if (layout.appendix) output.write(layout.appendix());
    report_uncarried(context, tally);
    return context.finish(output, tally);
}

}  // namespace movetext::jobs
