#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace movetext::io {

/// Whatever the letter case.
bool has_ending(std::string_view path, std::string_view ending);

/// What the name of a file in a folder or an archive says about it.
enum class NamedAs : std::uint8_t {
    records,
    json,     ///< games only if starts_our_json() says so
    perhaps,  ///< games only if shows_games() says so
    other,
};

NamedAs named_as(std::string_view path);

/// What a name promises, such as "a spreadsheet", if that is a well-known format of documents, pictures, databases or
/// archives, compressed or not; otherwise empty.
std::string_view format_promised_by(std::string_view path);

/// Whether the name is that of a file which belongs to a ChessBase or WTHOR database, but is not the one to be named.
bool is_companion(std::string_view path);
/// Those of them that hold moves, notes or names.
bool is_read_as_companion(std::string_view path);
/// The companions that a `.cbh` or `.wtb` file may have.
std::vector<std::string> companions_of(std::string_view path);

/// Tells CCBridge's files from others with their endings, and texts or web pages with DhtmlXQ from those without.
bool shows_games(std::string_view head);

/// Tells games from the other JSON that folders hold.
bool starts_our_json(std::string_view head);

}  // namespace movetext::io
