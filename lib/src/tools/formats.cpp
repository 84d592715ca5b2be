#include "tools/formats.hpp"

#include <fmt/core.h>

#include "formats/csv.hpp"
#include "formats/epd.hpp"
#include "formats/html/page.hpp"
#include "formats/json/writer.hpp"
#include "formats/pgn/writer.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {
namespace {

Layout csv_layout(const CsvOptions& options, reader::ReadOptions& reading) {
    for (const std::string& name : options.columns) {
        if (!syntax::is_tag_name(name))
            throw UsageError{fmt::format("--columns: \"{}\" is neither a tag nor a fact", text::printable(name))};
    }
    const formats::CsvColumns columns{options.columns};
    reading.coordinates = reading.fens = false;
    if (!columns.need_moves()) reading.detail = reader::Detail::summary;
    return {.head = std::string{options.byte_order_mark ? text::byte_order_mark : ""} + columns.head(),
            .write = [columns](record::Game& game, const pipeline::Origin& origin, std::string& out) {
                columns.write(game, origin.name, out);
            }};
}

}  // namespace

std::optional<Format> format_of_path(std::string_view path) {
    const std::string name = text::lower_case(io::without_compression(path));
    for (const auto& [extension, format] : format_names) {
        if (name.ends_with("." + std::string{extension})) return format;
    }
    if (name.ends_with(".ndjson")) return Format::jsonl;
    return name.ends_with(".htm") ? std::optional{Format::html} : std::nullopt;
}

void CsvOptions::check(std::optional<Format> format) const {
    if (format != Format::csv && (!columns.empty() || byte_order_mark))
        throw UsageError{"--columns and --bom are for --to csv"};
}

Layout layout_of(Format format, const CsvOptions& csv, reader::ReadOptions& reading) {
    using record::Game;
    reading.detail = reader::Detail::moves;
    switch (format) {
        case Format::json:
            return {.head = "[",
                    .separator = ",",
                    .write =
                        [](Game& game, const pipeline::Origin& origin, std::string& out) {
                            out += '\n';
                            formats::write_json(game, origin.name, out);
                        },
                    .foot = [] { return "\n]\n"; }};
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
            const auto page = std::make_shared<formats::Page>();
            return {
                .head = std::string{formats::Page::head()},
                .write = [page](Game& game, const pipeline::Origin&, std::string& out) { page->write_game(game, out); },
                .foot = [page] { return page->foot(); }};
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

}  // namespace movetext::tools
