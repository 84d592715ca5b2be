#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/recogniser.hpp"

namespace movetext::io {

/// Whatever the letter case.
bool has_ending(std::string_view path, std::string_view ending);
/// Likewise. `endings` are parted by spaces, and have no dots.
bool has_any_ending(std::string_view path, std::string_view endings);

/// An archive counts as games.
NamedAs named_as(std::string_view path, const Recogniser& recogniser);

/// What a name promises, such as "a spreadsheet", if that is a well-known format of documents, pictures, databases or
/// archives, compressed or not; otherwise empty.
std::string_view format_promised_by(std::string_view path);

/// Whether the name is that of a file which belongs to a ChessBase or WTHOR database, but is not the one to be named.
bool is_companion(std::string_view path);
/// Those of them that hold moves, notes or names.
bool is_read_as_companion(std::string_view path);
/// The companions that a `.cbh` or `.wtb` file may have.
std::vector<std::string> companions_of(std::string_view path);

}  // namespace movetext::io
