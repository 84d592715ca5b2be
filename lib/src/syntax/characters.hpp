#pragma once

#include <cstddef>
#include <string_view>

#include "text/strings.hpp"

// What editors and word processors put in place of plain characters.
namespace movetext::syntax {

/// What people draw a line between two games with.
inline constexpr std::string_view rule_characters = "=-_*~#|+: ";

/// White space of any kind, byte order marks, and the Ctrl-Z that closes a DOS file.
bool is_blank(char32_t code);

/// The ASCII that a dash, an ellipsis, a full-width form or the like stands for; empty for other characters.
std::string_view plain_form(char32_t code);

/// The size of the double quote, straight or curly, that stands at `at`, or 0.
std::size_t quote_size(std::string_view text, std::size_t at);

std::size_t skip_blanks(std::string_view text, std::size_t at);
std::size_t skip_blanks_in_line(std::string_view text, std::size_t at);

/// Whether nothing but a byte order mark stands between the start of a line and `at`.
bool at_line_start(std::string_view text, std::size_t at);

/// The rest of the line, as far as `most` characters. A limit in bytes would move when the text is turned into UTF-8.
std::string_view line_ahead(std::string_view text, std::size_t at, std::size_t most);

/// The byte at `at`, or 0 past the end.
inline char byte_at(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\0';
}

}  // namespace movetext::syntax
