#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What must hold for any text at all. Each check gives the two answers that differ, or nothing.
// The seeded tests and the fuzz targets share them.
namespace movetext::test {

/// The lexer's short cuts and skipping a game change no answer.
std::string compare_paths(const std::string& text);

/// The games before a shard's part are counted as the lexer would count them.
std::string compare_counted(std::string_view text);

/// Cutting the text into chunks changes no answer, nor does its arriving `drip` bytes at a time (0 for at once).
std::string compare_chunked(const std::string& text, std::size_t chunk_bytes, std::size_t drip = 0);

/// Each game reads back from PGN, PDN and JSON, and writing it again changes nothing.
std::string compare_round_trips(const std::string& text);

/// The games read back one for one when they are written as they stood, in the opposite order.
std::string compare_joined(const std::string& text);

}  // namespace movetext::test
