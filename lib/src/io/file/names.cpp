#include "io/file/names.hpp"

#include <algorithm>

#include "io/output.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

constexpr std::string_view chessbase_parts =
    "cbg cba cbp cbt cbc cbs cbj cbe cbl cbm cbb cbgi cbtt cit cib cit2 cib2 cko cpo flags ini";

}  // namespace

bool has_ending(std::string_view path, std::string_view ending) {
    return path.size() >= ending.size() && text::equal_ignoring_case(path.substr(path.size() - ending.size()), ending);
}

bool has_any_ending(std::string_view path, std::string_view endings) {
    const std::size_t dot = path.rfind('.');
    const auto is_its = [&](std::string_view ending) {
        return text::equal_ignoring_case(path.substr(dot + 1), ending);
    };
    return dot != std::string_view::npos && std::ranges::any_of(text::split(endings, ' '), is_its);
}

NamedAs named_as(std::string_view path, const Recogniser& recogniser) {
    const std::string_view name = without_compression(path.substr(path.rfind('/') + 1));
    if (name.starts_with("._")) return NamedAs::other;  // macOS keeps a file's attributes under such a name
    return has_any_ending(name, "zip tar tgz tbz tbz2 txz tzst") ? NamedAs::games : recogniser.named_as(name);
}

bool is_companion(std::string_view path) {
    return has_any_ending(path, chessbase_parts) || has_any_ending(path, "jou trn");
}

bool is_read_as_companion(std::string_view path) {
    return has_any_ending(path, "cbg cba cbp cbt cbc cbs cbj cbe jou trn");
}

std::vector<std::string> companions_of(std::string_view path) {
    path = without_compression(path);
    const std::string folder{path.substr(0, path.rfind('/') + 1)};
    if (has_ending(path, ".wtb")) return {folder + "WTHOR.JOU", folder + "WTHOR.TRN"};
    std::vector<std::string> paths;
    if (!has_ending(path, ".cbh")) return paths;
    for (const std::string_view ending : text::split(chessbase_parts, ' '))
        paths.push_back(std::string{path.substr(0, path.size() - 3)}.append(ending));
    return paths;
}

std::string_view format_promised_by(std::string_view path) {
    static constexpr std::pair<std::string_view, std::string_view> endings_by_format[] = {
        {"a document", "pdf ps eps doc docx docm odt rtf pages epub mobi djvu xps ppt pptx odp"},
        {"a web page", "html htm xhtml"},
        {"a spreadsheet", "xls xlsx xlsm xlsb ods numbers"},
        {"a table with tabs", "tsv"},
        {"a picture", "png apng jpg jpeg gif bmp tif tiff webp avif heic ico svg svgz psd"},
        {"a video", "mp4 webm mov avi mkv"},
        {"a database", "sqlite sqlite3 db db3 duckdb mdb accdb dbf parquet arrow feather orc avro h5 hdf5 npy npz pkl"},
        {"a game database",
         "cbh cbv cbg cbf cbz cbone 2cbh ctg si3 si4 si5 sg4 sg5 wtb xqf cbr cbl cba cbp cbt cbc ggf ubb"},
        {"an archive", "zip 7z rar tar tgz lz4 lzma br"},
    };
    const std::string_view name = without_compression(path.substr(path.rfind('/') + 1));
    for (const auto& [format, endings] : endings_by_format) {
        if (has_any_ending(name, endings)) return format;
    }
    return {};
}

}  // namespace movetext::io
