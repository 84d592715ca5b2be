#include "formats/format.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/csv.hpp"
#include "formats/decoders.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/writers.hpp"
#include "io/file/names.hpp"
#include "io/output.hpp"

namespace movetext::formats {
namespace {

bool shows_our_json(std::string_view head) {
    const auto has = [&](std::string_view key) { return head.find(key) != std::string_view::npos; };
    return has("\"format\"") && (has("\"tags\"") || has("\"moves\""));
}

const std::vector<Format>& format_registry() {
    static const std::vector<Format> formats{
        {.name = "json",
         .make_writer = json_writer,
         .decoder = &json_decoder,
         .extensions = {".json"},
         .shared_extensions = {".json"},
         .shows_games = shows_our_json,
         .is_json = true},
        {.name = "jsonl",
         .make_writer = jsonl_writer,
         .decoder = &json_decoder,
         .extensions = {".jsonl", ".ndjson"},
         .shared_extensions = {".jsonl", ".ndjson"},
         .shows_games = shows_our_json,
         .is_json = true},
        {.name = "pgn", .make_writer = pgn_writer, .extensions = {".pgn"}, .is_text_of_games = true},
        {.name = "pdn", .make_writer = pdn_writer, .extensions = {".pdn"}, .is_text_of_games = true},
        {.name = "csv", .make_writer = csv_writer, .extensions = {".csv"}, .has_columns = true, .has_move_rows = true},
        {.name = "epd",
         .make_writer = epd_writer,
         .decoder = &epd_decoder,
         .extensions = {".epd"},
         .shared_extensions = {".obf"},
         .shows_games = epd_decoder.recognises,
         .has_move_rows = true},
        {.name = "html", .make_writer = page_writer, .extensions = {".html", ".htm"}},
        {.name = "handout", .make_writer = handout_writer, .has_exercises = true},
        {.name = "polyglot", .make_writer = polyglot_writer, .extensions = {".bin"}, .is_book = true},
        {.name = "chessbase", .decoder = &chessbase_decoder, .extensions = {".cbh"}},
        {.name = "wthor", .decoder = &wthor_decoder, .extensions = {".wtb"}},
        {.name = "ggf", .decoder = &ggf_decoder, .extensions = {".ggf"}},
        {.name = "wxf", .decoder = &wxf_decoder, .extensions = {".wxf"}},
        {.name = "xqf", .decoder = &xqf_decoder, .extensions = {".xqf"}},
        {.name = "cbr", .decoder = &cbr_decoder, .shared_extensions = {".cbr"}, .shows_games = opens_as_ccbridge},
        {.name = "cbl", .decoder = &cbl_decoder, .shared_extensions = {".cbl"}, .shows_games = opens_as_ccbridge},
        {.name = "dhtmlxq",
         .decoder = &dhtmlxq_decoder,
         .extensions = {".ubb"},
         .shared_extensions = {".txt", ".htm", ".html"},
         .shows_games = mentions_dhtmlxq},
    };
    return formats;
}

bool ends_in_one_of(std::string_view name, const std::vector<std::string_view>& endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return io::has_ending(name, ending); });
}

const Decoder* decoder_for(std::string_view head, bool binary) {
    for (const Format& format : format_registry()) {
        const Decoder* decoder = format.decoder;
        if (decoder != nullptr && (decoder->frames != nullptr) == binary && decoder->recognises(head)) return decoder;
    }
    return nullptr;
}

io::NamedAs named_as(std::string_view name) {
    for (const Format& format : format_registry()) {
        if (ends_in_one_of(name, format.shared_extensions)) return io::NamedAs::perhaps;
        const bool is_read = format.decoder != nullptr || format.is_text_of_games;
        if (is_read && ends_in_one_of(name, format.extensions)) return io::NamedAs::games;
    }
    return io::NamedAs::other;
}

bool shows_games(std::string_view name, std::string_view head) {
    return std::ranges::any_of(format_registry(), [&](const Format& format) {
        return ends_in_one_of(name, format.shared_extensions) && format.shows_games(head);
    });
}

io::Claim claim(std::string_view head) {
    if (find_binary_decoder(head) != nullptr) return io::Claim::binary;
    return dhtmlxq_decoder.recognises(head) ? io::Claim::within_page : io::Claim::none;
}

}  // namespace

const std::vector<std::pair<std::string_view, const Format*>>& all_formats() {
    static const auto named = [] {
        std::vector<std::pair<std::string_view, const Format*>> all;
        for (const Format& format : format_registry()) {
            if (format.make_writer != nullptr) all.emplace_back(format.name, &format);
        }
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
    for (const auto& [name, format] : all_formats()) {
        if (ends_in_one_of(io::without_compression(path), format->extensions)) return format;
    }
    return nullptr;
}

const Decoder* find_decoder(std::string_view head) {
    return decoder_for(head, false);
}

const Decoder* find_binary_decoder(std::string_view head) {
    return decoder_for(head, true);
}

const io::Recogniser recogniser{named_as, shows_games, claim};

}  // namespace movetext::formats
