#include "formats/format.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/csv.hpp"
#include "formats/epd/writer.hpp"
#include "formats/html/handout.hpp"
#include "formats/html/page.hpp"
#include "formats/json/writer.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/polyglot.hpp"
#include "io/file/names.hpp"
#include "io/output.hpp"

namespace movetext::formats {
namespace {

const std::vector<Format>& format_registry() {
    static const std::vector<Format> formats{
        {.name = "json", .make_writer = json_writer, .extensions = {".json"}, .is_json = true},
        {.name = "jsonl", .make_writer = jsonl_writer, .extensions = {".jsonl", ".ndjson"}, .is_json = true},
        {.name = "pgn", .make_writer = pgn_writer, .extensions = {".pgn"}, .is_text_of_games = true},
        {.name = "pdn", .make_writer = pdn_writer, .extensions = {".pdn"}, .is_text_of_games = true},
        {.name = "csv", .make_writer = csv_writer, .extensions = {".csv"}, .has_columns = true, .has_move_rows = true},
        {.name = "epd", .make_writer = epd_writer, .extensions = {".epd"}, .has_move_rows = true},
        {.name = "html", .make_writer = page_writer, .extensions = {".html", ".htm"}},
        {.name = "handout", .make_writer = handout_writer, .has_exercises = true},
        {.name = "polyglot", .make_writer = polyglot_writer, .extensions = {".bin"}, .is_book = true},
    };
    return formats;
}

}  // namespace

const std::vector<std::pair<std::string_view, const Format*>>& all_formats() {
    static const auto named = [] {
        std::vector<std::pair<std::string_view, const Format*>> all;
        for (const Format& format : format_registry()) all.emplace_back(format.name, &format);
        return all;
    }();
    return named;
}

const Format& format_named(std::string_view name) {
    for (const Format& format : format_registry()) {
        if (format.name == name) return format;
    }
    throw std::logic_error{"there is no format " + std::string{name}};
}

const Format* format_of_path(std::string_view path) {
    const auto fits = [&](std::string_view ending) { return io::has_ending(io::without_compression(path), ending); };
    for (const Format& format : format_registry()) {
        if (std::any_of(format.extensions.begin(), format.extensions.end(), fits)) return &format;
    }
    return nullptr;
}

}  // namespace movetext::formats
