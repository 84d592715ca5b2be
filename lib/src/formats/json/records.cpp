#include "formats/json/records.hpp"

#include "syntax/characters.hpp"

namespace movetext::formats {
namespace {

using syntax::skip_blanks;

/// `{"key":`, which tells an object from a PGN comment.
bool opens_object(std::string_view text, std::size_t at) {
    if (syntax::byte_at(text, at) != '{') return false;
    const std::size_t key = skip_blanks(text, at + 1);
    if (syntax::byte_at(text, key) != '"') return false;
    const std::size_t quote = text.find_first_of("\"}\n", key + 1);
    return syntax::byte_at(text, quote) == '"' && syntax::byte_at(text, skip_blanks(text, quote + 1)) == ':';
}

}  // namespace

bool opens_as_json(std::string_view text) {
    const std::size_t first = skip_blanks(text, 0);
    if (syntax::byte_at(text, first) != '[') return opens_object(text, first);
    const std::size_t second = skip_blanks(text, first + 1);
    return opens_object(text, second) ||
           (syntax::byte_at(text, second) == ']' && skip_blanks(text, second + 1) == text.size());
}

Extent next_json_record(std::string_view text, std::size_t at) {
    for (at = skip_blanks(text, at); at < text.size() && (text[at] == '[' || text[at] == ',' || text[at] == ']');) {
        at = skip_blanks(text, at + 1);
    }
    Extent record{.span = {at, text.size()}};
    std::size_t depth = 0;
    for (bool in_string = false; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\n') {
            in_string = false;
            if (text.substr(at + 1, 2) != "{\"" && (depth > 0 || syntax::byte_at(text, at + 1) != '{')) continue;
            record.span.end = at;
            break;
        }
        if (in_string) {
            at += byte == '\\' && syntax::byte_at(text, at + 1) != '\n' ? 1 : 0;
            in_string = byte != '"';
        } else if (byte == '"') {
            in_string = true;
        } else if (byte == '{' || byte == '[') {
            ++depth;
        } else if ((byte == '}' || byte == ']') && depth > 0 && --depth == 0) {
            record.span.end = at + 1;
            record.complete = true;
            break;
        }
    }
    return record;
}

}  // namespace movetext::formats
