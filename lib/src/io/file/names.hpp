#pragma once

#include <cstdint>
#include <string_view>

namespace movetext::io {

/// Whatever the letter case.
bool has_ending(std::string_view path, std::string_view ending);

/// What the name of a file in a folder or an archive says about it.
enum class NamedAs : std::uint8_t {
    records,
    json,  ///< games only if starts_our_json() says so
    other,
};

NamedAs named_as(std::string_view path);

/// What a name promises, such as "a spreadsheet", if that is a well-known format of documents, pictures, databases or
/// archives, compressed or not; otherwise empty.
std::string_view format_promised_by(std::string_view path);

/// Tells games from the other JSON that folders hold.
bool starts_our_json(std::string_view head);

}  // namespace movetext::io
