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
    if (has_ending(name, ".pgn") || has_ending(name, ".pdn") || has_ending(name, ".zip")) return NamedAs::records;
    return has_ending(name, ".json") || has_ending(name, ".jsonl") ? NamedAs::json : NamedAs::other;
}

bool starts_our_json(std::string_view head) {
    const auto has = [&](std::string_view key) { return head.find(key) != std::string_view::npos; };
    return has("\"format\"") && (has("\"tags\"") || has("\"moves\""));
}

}  // namespace movetext::io
