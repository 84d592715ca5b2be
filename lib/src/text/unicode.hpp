#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace movetext::text {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct Character {
    char32_t code;
    std::size_t size;  ///< in bytes
};

/// The character that opens non-empty `bytes`: a UTF-8 sequence if one stands there, else one byte of Windows-1252.
Character first_character(std::string_view bytes);

/// The number of characters, read as first_character reads them.
std::size_t count_characters(std::string_view bytes);
/// How many of the first bytes are ASCII.
std::size_t ascii_prefix(std::string_view bytes);

bool is_utf8(std::string_view bytes);

void append_utf8(char32_t code, std::string& out);

/// Each character as first_character reads it.
std::string as_utf8(std::string_view bytes);

/// Each byte of a no-break space, or of another of Unicode's spaces, becomes a plain space, so offsets stay the same.
std::string with_plain_spaces(std::string_view bytes);

/// As trim(), and without Unicode's spaces too.
std::string_view trim_spaces(std::string_view bytes);

/// The columns that text takes in a terminal.
std::size_t display_width(std::string_view utf8);

/// Text that is safe to show in a terminal: always UTF-8, with control and direction characters written as escapes.
std::string printable(std::string_view bytes);

/// At most so many, read as first_character reads them.
std::string_view first_characters(std::string_view bytes, std::size_t most);

/// The first `most` characters, and an ellipsis if there were more.
std::string clipped(std::string_view utf8, std::size_t most);

}  // namespace movetext::text
