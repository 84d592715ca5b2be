#include "io/file/names.hpp"

#include "io/output.hpp"
#include "text/strings.hpp"

namespace movetext::io {

bool has_ending(std::string_view path, std::string_view ending) {
    return path.size() >= ending.size() && text::equal_ignoring_case(path.substr(path.size() - ending.size()), ending);
}

NamedAs named_as(std::string_view path) {
    const std::string_view name = without_compression(path.substr(path.rfind('/') + 1));
    if (name.starts_with("._")) return NamedAs::other;  // macOS keeps a file's attributes under such a name
    if (has_ending(name, ".pgn") || has_ending(name, ".pdn") || has_ending(name, ".epd") || has_ending(name, ".wxf") ||
        has_ending(name, ".zip"))
        return NamedAs::records;
    return has_ending(name, ".json") || has_ending(name, ".jsonl") ? NamedAs::json : NamedAs::other;
}

std::string_view format_promised_by(std::string_view path) {
    static constexpr std::pair<std::string_view, std::string_view> endings_by_format[] = {
        {"a document", "pdf ps eps doc docx docm odt rtf pages epub mobi djvu xps ppt pptx odp"},
        {"a web page", "html htm xhtml"},
        {"a spreadsheet", "xls xlsx xlsm xlsb ods numbers"},
        {"a picture", "png apng jpg jpeg gif bmp tif tiff webp avif heic ico svg svgz psd"},
        {"a video", "mp4 webm mov avi mkv"},
        {"a database", "sqlite sqlite3 db db3 duckdb mdb accdb dbf parquet arrow feather orc avro h5 hdf5 npy npz pkl"},
        {"a game database", "cbh cbv cbg cbf cbz cbone 2cbh ctg si3 si4 si5 sg4 sg5 wtb xqf cbr cbl"},
        {"an archive", "zip 7z rar tar tgz lz4 lzma br"},
    };
    const std::string_view name = without_compression(path.substr(path.rfind('/') + 1));
    if (name.find('.') == std::string_view::npos) return {};
    for (const auto& [format, endings] : endings_by_format) {
        for (const std::string_view ending : text::split(endings, ' ')) {
            if (text::equal_ignoring_case(name.substr(name.rfind('.') + 1), ending)) return format;
        }
    }
    return {};
}

bool starts_our_json(std::string_view head) {
    const auto has = [&](std::string_view key) { return head.find(key) != std::string_view::npos; };
    return has("\"format\"") && (has("\"tags\"") || has("\"moves\""));
}

}  // namespace movetext::io
